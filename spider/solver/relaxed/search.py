"""The moves of the easier game, and a complete search of it."""

from collections.abc import Iterator
from itertools import product

from spider.cards import ACE, KING
from spider.jobs import Job
from spider.moves import COLUMNS
from spider.position import Position
from spider.solver.relaxed.levels import CARD_BITS, CARDS, Level, bits, liftable
from spider.solver.relaxed.outline import RANKS, Cover, Deck, Outline, of_rank

# With this many spare columns the easier game is nearly always won, and slow to search.
_ROOMY = 3
_OUTLINES_PER_YIELD = 10


def is_lost(position: Position, limit: int) -> Job[bool]:
    """True proves the position lost. False proves nothing. Yields the outlines seen so far."""
    cards = sum(map(len, (*position.columns, *position.stock)))
    for seen, outline in enumerate(reachable(position), 1):
        # With fewer cards than columns the rules allow a deal with gaps, which is not modelled.
        on_table = cards - COLUMNS * outline.deals_left - KING * len(outline.finished)
        if seen > limit or on_table < COLUMNS or outline.spare.bit_count() >= _ROOMY:
            return False
        if not seen % _OUTLINES_PER_YIELD:
            yield seen
    return True


def reachable(position: Position) -> Iterator[Outline]:
    """Outlines that between them fit every position that can be reached, depth first."""
    game = _EasierGame(position)
    seen: set[Outline] = set()
    waiting = [iter([game.deck.start])]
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
    levels, spare = list(outline.levels), outline.spare
    grounds = _grounds(outline)
    while True:
        room, awake = spare.bit_count(), outline.awake
        loose = with_space = 0
        movable = []
        for rank, level in enumerate(levels):
            key = loose, with_space, awake & CARDS, grounds, room
            settled = level.settled.get(key) or level.settled.setdefault(key, level.settle(*key))
            levels[rank], loose, with_space, emptied = settled
            if emptied:
                spare |= emptied
                break
            movable.append((loose, with_space))
            awake >>= CARD_BITS
        else:
            return Outline(tuple(levels), *outline[1:4], spare, *outline[5:]), movable


class _EasierGame:
    def __init__(self, position: Position) -> None:
        self.deck = Deck(position)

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
        for suit, of_suit in self.deck.suits.items():
            for king in bits(kings & of_suit):
                if not _may_head_a_run(outline, king, of_suit, outline.finished.count(suit)):
                    continue
                after = outline._replace(finished="".join(sorted(outline.finished + suit)))
                for column, cover in enumerate(outline.covers):
                    if cover and (cover.rank, cover.bit) == (KING, king):
                        yield from _uncover(after, column, cover)
                for level, emptied in outline.levels[KING + 1].without(king, _grounds(outline)):
                    yield _with_level(after, KING + 1, level, outline.spare | emptied)

    def _deals(self, outline: Outline) -> Iterator[Outline]:
        """Fill each spare column with a child from any open group, then deal."""
        gaps = list(bits(outline.spare))
        ranks = [rank for rank in RANKS if outline.levels[rank].open.children]
        for fillers in product(ranks, repeat=len(gaps)):
            levels = list(outline.levels)
            for gap, rank in zip(gaps, fillers, strict=True):
                levels[rank] = levels[rank].with_open(parents=gap << CARD_BITS)
            yield self._deal(outline, levels)

    def _deal(self, outline: Outline, levels: list[Level]) -> Outline:
        cards = self.deck.stock[-outline.deals_left]
        covers = []
        for column, (card, below) in enumerate(zip(cards, outline.covers, strict=True)):
            chain, ends = _chain(levels, outline.awake, column, below)
            rank = (card.bit_length() - 1) // CARD_BITS
            own_suit = of_rank(ends, rank + 1) & self.deck.same_suit[of_rank(card, rank)]
            covers.append(self.deck.cover(card, chain, ends, own_suit, below))
        dealt = sum(cards)
        after = [level.dealt_on(of_rank(dealt, rank)) for rank, level in enumerate(levels)]
        met, deals_left = outline.met | dealt, outline.deals_left - 1
        return Outline(tuple(after), tuple(covers), dealt, met, 0, outline.finished, deals_left)


def _move_cover(
    outline: Outline, column: int, cover: Cover, movable: tuple[int, int]
) -> Iterator[Outline]:
    rank, spare = cover.rank + 1, outline.spare
    parents = outline.levels[rank]
    if parents.bare:
        moved = _with_level(outline, rank, parents.with_open(children=cover.bit), spare)
        yield from _uncover(moved, column, cover)
    elif cover.bit & liftable(*movable, spare.bit_count() - 1):
        # One gap will do: `_move_whole_columns` reaches the others while they still differ.
        for gap in bits(spare if outline.deals_left else spare & -spare):
            level = parents.with_open(gap << CARD_BITS, cover.bit)
            yield from _uncover(_with_level(outline, rank, level, spare ^ gap), column, cover)
    if cover.own_suit:
        # It may have been dealt onto its own suit, and so never have been a cover at all.
        for level in parents.adopted(cover.own_suit, cover.bit):
            yield _woken(outline, column, cover, rank, level)


def _uncover(outline: Outline, column: int, cover: Cover) -> Iterator[Outline]:
    for rank, (ends, _) in cover.endings.items():
        for level in outline.levels[rank].uncovered(ends):
            yield _woken(outline, column, cover, rank, level)


def _woken(outline: Outline, column: int, cover: Cover, rank: int, level: Level) -> Outline:
    """The outline once a cover has gone, from a chain that ends in this rank."""
    levels, covers, awake, met, spare, finished, deals_left = outline
    chain = cover.endings[rank][1]
    return Outline(
        (*levels[:rank], level, *levels[rank + 1 :]),
        (*covers[:column], cover.below, *covers[column + 1 :]),
        awake | chain,
        met | chain,
        spare,
        finished,
        deals_left,
    )


def _with_level(outline: Outline, rank: int, level: Level, spare: int) -> Outline:
    levels = outline.levels
    return Outline((*levels[:rank], level, *levels[rank + 1 :]), *outline[1:4], spare, *outline[5:])


def _move_whole_columns(outline: Outline) -> Iterator[Outline]:
    """Before a deal it matters which column is the empty one."""
    grounds = _grounds(outline)
    for rank, level in enumerate(outline.levels):
        for ground in bits(level.open.parents >> CARD_BITS & grounds):
            for gap in bits(outline.spare):
                moved = level.with_ground_moved(ground | gap)
                yield _with_level(outline, rank, moved, outline.spare ^ gap | ground)


def _may_head_a_run(outline: Outline, king: int, of_suit: int, finished: int) -> bool:
    cards = king
    for rank in range(KING, ACE, -1):
        cards = outline.levels[rank].children_of(cards) & of_suit & of_rank(outline.awake, rank - 1)
        if not cards or (of_rank(outline.met, rank - 1) & of_suit).bit_count() <= finished:
            return False
    return True


def _chain(levels: list[Level], awake: int, column: int, head: Cover | None) -> tuple[int, int]:
    """The cards that may be in a column's uppermost chain, and those that may be its top."""
    if head:
        rank, cards = head.rank, head.bit
    else:
        ground = 1 << CARD_BITS + column
        rank = next(rank for rank in RANKS if levels[rank + 1].children_of(ground))
        cards = levels[rank + 1].children_of(ground) & of_rank(awake, rank)
    chain = ends = 0
    while cards:
        level = levels[rank]
        chain |= cards << rank * CARD_BITS
        if level.bare:
            ends |= (cards & level.open.parents) << rank * CARD_BITS
        rank -= 1
        cards = level.children_of(cards) & of_rank(awake, rank)
    return chain, ends
