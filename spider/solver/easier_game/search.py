"""The moves of the easier game, and a complete search of it."""

from collections.abc import Iterator
from itertools import product

from spider.cards import ACE, KING
from spider.jobs import Job
from spider.moves import COLUMNS
from spider.position import Position
from spider.rules import must_fill_gaps
from spider.solver.easier_game.outline import RANKS, CardBits, CoverCard, Outline, of_rank
from spider.solver.easier_game.tiers import CARD_BITS, CARDS, Tier, bits, liftable

# With this many spare columns the easier game is nearly always won, and slow to search.
_ROOMY = 3
_OUTLINES_PER_YIELD = 10
_UNFILLED = 0  # in place of the rank that fills a spare column


def is_lost(position: Position, limit: int) -> Job[bool]:
    """True proves the position lost. False proves nothing. Yields the outlines seen so far."""
    for seen, outline in enumerate(reachable(position), 1):
        if seen > limit or outline.spare.bit_count() >= _ROOMY:
            return False
        if not seen % _OUTLINES_PER_YIELD:
            yield seen
    return True


def reachable(position: Position) -> Iterator[Outline]:
    """Outlines that between them fit every position that can be reached, depth first."""
    game = _EasierGame(position)
    seen: set[Outline] = set()
    waiting = [iter([game.card_bits.start])]
    while waiting:
        for moved in waiting[-1]:
            if moved in seen:  # it is settled already, which is common and saves the work
                continue
            outline, movable = _settled(moved)
            if outline not in seen:
                seen.add(outline)
                waiting.append(game.moves(outline, movable))
                yield outline
                break
        else:
            waiting.pop()


def _grounds(outline: Outline) -> int:
    return sum([1 << column for column, cover in enumerate(outline.covers) if cover is None])


def _settled(outline: Outline) -> tuple[Outline, list[tuple[int, int]]]:
    """After every move that can be taken back, with the loose cards of each rank."""
    tiers, spare = list(outline.tiers), outline.spare
    grounds = _grounds(outline)
    while True:
        room, awake = spare.bit_count(), outline.awake
        loose = with_space = 0
        movable = []
        for rank, tier in enumerate(tiers):
            key = loose, with_space, awake & CARDS, grounds, room
            settled = tier.settled.get(key) or tier.settled.setdefault(key, tier.settle(*key))
            tiers[rank], loose, with_space, emptied = settled
            if emptied:
                spare |= emptied
                break
            movable.append((loose, with_space))
            awake >>= CARD_BITS
        else:
            return Outline(tuple(tiers), *outline[1:4], spare, *outline[5:]), movable


class _EasierGame:
    def __init__(self, position: Position) -> None:
        self.card_bits = CardBits(position)
        self._cards = position.table.cards + COLUMNS * len(position.stock)
        self._deal_on_empty = position.table.deal_on_empty

    def moves(self, outline: Outline, movable: list[tuple[int, int]]) -> Iterator[Outline]:
        """Every move that cannot be taken back. Dealing comes last, to find a win early."""
        room = outline.spare.bit_count()
        if kings := movable[KING][0]:
            yield from self._finish_runs(outline, kings)
        for column, cover in enumerate(outline.covers):
            if cover and cover.bit & liftable(*movable[cover.rank], room):
                yield from _move_cover(outline, column, cover, movable[cover.rank])
        if outline.deals_left:
            if room:
                yield from _move_whole_columns(outline)
            yield from self._deals(outline)

    def _finish_runs(self, outline: Outline, kings: int) -> Iterator[Outline]:
        for suit, of_suit in self.card_bits.suits.items():
            for king in bits(kings & of_suit):
                if not _may_head_a_run(outline, king, of_suit, outline.finished.count(suit)):
                    continue
                after = outline._replace(finished="".join(sorted(outline.finished + suit)))
                for column, cover in enumerate(outline.covers):
                    if cover and (cover.rank, cover.bit) == (KING, king):
                        yield from _uncover(after, column, cover)
                for tier, emptied in outline.tiers[KING + 1].without(king, _grounds(outline)):
                    yield _with_tier(after, KING + 1, tier, outline.spare | emptied)

    def _deals(self, outline: Outline) -> Iterator[Outline]:
        """Fill each spare column with a child from any open group, or leave it if allowed."""
        gaps = list(bits(outline.spare))
        ranks = [rank for rank in RANKS if outline.tiers[rank].open.children]
        on_table = self._cards - COLUMNS * outline.deals_left - KING * len(outline.finished)
        if not must_fill_gaps(on_table, self._deal_on_empty):
            ranks.append(_UNFILLED)
        for fillers in product(ranks, repeat=len(gaps)):
            tiers, empty = list(outline.tiers), 0
            for gap, rank in zip(gaps, fillers, strict=True):
                if rank == _UNFILLED:
                    empty |= gap
                else:
                    tiers[rank] = tiers[rank].with_open(parents=gap << CARD_BITS)
            yield self._deal(outline, tiers, empty)

    def _deal(self, outline: Outline, tiers: list[Tier], empty: int) -> Outline:
        cards = self.card_bits.stock[-outline.deals_left]
        dealt = sum(cards)
        after = [tier.dealt_on(of_rank(dealt, rank)) for rank, tier in enumerate(tiers)]
        covers: list[CoverCard | None] = []
        for column, (card, below) in enumerate(zip(cards, outline.covers, strict=True)):
            rank = (card.bit_length() - 1) // CARD_BITS
            bit = of_rank(card, rank)
            if empty >> column & 1:  # it covers nothing, and is the ground's child
                after[rank + 1] = after[rank + 1].with_shut(1 << CARD_BITS + column, bit)
                covers.append(None)
                continue
            chain, ends = _chain(tiers, outline.awake, column, below)
            own_suit = of_rank(ends, rank + 1) & self.card_bits.same_suit[bit]
            covers.append(self.card_bits.cover(card, chain, ends, own_suit, below))
        met, deals_left = outline.met | dealt, outline.deals_left - 1
        return Outline(tuple(after), tuple(covers), dealt, met, 0, outline.finished, deals_left)


def _move_cover(
    outline: Outline, column: int, cover: CoverCard, movable: tuple[int, int]
) -> Iterator[Outline]:
    rank, spare = cover.rank + 1, outline.spare
    parents = outline.tiers[rank]
    if parents.bare:
        moved = _with_tier(outline, rank, parents.with_open(children=cover.bit), spare)
        yield from _uncover(moved, column, cover)
    elif cover.bit & liftable(*movable, spare.bit_count() - 1):
        # One gap will do: `_move_whole_columns` reaches the others while they still differ.
        for gap in bits(spare if outline.deals_left else spare & -spare):
            tier = parents.with_open(gap << CARD_BITS, cover.bit)
            yield from _uncover(_with_tier(outline, rank, tier, spare ^ gap), column, cover)
    if cover.own_suit:
        # It may have been dealt onto its own suit, and so never have been a cover at all.
        for tier in parents.adopted(cover.own_suit, cover.bit):
            yield _woken(outline, column, cover, rank, tier)


def _uncover(outline: Outline, column: int, cover: CoverCard) -> Iterator[Outline]:
    for rank, (ends, _) in cover.endings.items():
        for tier in outline.tiers[rank].uncovered(ends):
            yield _woken(outline, column, cover, rank, tier)


def _woken(outline: Outline, column: int, cover: CoverCard, rank: int, tier: Tier) -> Outline:
    """The outline once a cover has gone, from a chain that ends in this rank."""
    tiers, covers, awake, met, spare, finished, deals_left = outline
    chain = cover.endings[rank][1]
    return Outline(
        (*tiers[:rank], tier, *tiers[rank + 1 :]),
        (*covers[:column], cover.below, *covers[column + 1 :]),
        awake | chain,
        met | chain,
        spare,
        finished,
        deals_left,
    )


def _with_tier(outline: Outline, rank: int, tier: Tier, spare: int) -> Outline:
    tiers = outline.tiers
    return Outline((*tiers[:rank], tier, *tiers[rank + 1 :]), *outline[1:4], spare, *outline[5:])


def _move_whole_columns(outline: Outline) -> Iterator[Outline]:
    """Before a deal it matters which column is the empty one."""
    grounds = _grounds(outline)
    for rank, tier in enumerate(outline.tiers):
        for ground in bits(tier.open.parents >> CARD_BITS & grounds):
            for gap in bits(outline.spare):
                moved = tier.with_ground_moved(ground | gap)
                yield _with_tier(outline, rank, moved, outline.spare ^ gap | ground)


def _may_head_a_run(outline: Outline, king: int, of_suit: int, finished: int) -> bool:
    cards = king
    for rank in range(KING, ACE, -1):
        cards = outline.tiers[rank].children_of(cards) & of_suit & of_rank(outline.awake, rank - 1)
        if not cards or (of_rank(outline.met, rank - 1) & of_suit).bit_count() <= finished:
            return False
    return True


def _chain(tiers: list[Tier], awake: int, column: int, head: CoverCard | None) -> tuple[int, int]:
    """The cards that may be in a column's uppermost chain, and those that may be its top."""
    if head:
        rank, cards = head.rank, head.bit
    else:
        ground = 1 << CARD_BITS + column
        rank = next(rank for rank in RANKS if tiers[rank + 1].children_of(ground))
        cards = tiers[rank + 1].children_of(ground) & of_rank(awake, rank)
    chain = ends = 0
    while cards:
        tier = tiers[rank]
        chain |= cards << rank * CARD_BITS
        if tier.bare:
            ends |= (cards & tier.open.parents) << rank * CARD_BITS
        rank -= 1
        cards = tier.children_of(cards) & of_rank(awake, rank)
    return chain, ends
