"""Positions small enough for a naive search, and that search."""

from heapq import heappop, heappush
from itertools import count, pairwise
from random import Random

from spider.cards import PACKS, Card, whole_suit
from spider.moves import COLUMNS, DEAL
from spider.position import lay_out, play
from spider.rules import legal_moves


def small_position(seed, dealing=False):
    """Most columns are a suit that needs a gap to finish. The others hold two suits in pieces.

    So the game hangs on a few moves: it is lost soon, or won easily.
    """
    random = Random(seed)
    pack = PACKS[random.choice((1, 2, 4))]
    sets = [list(reversed(whole_suit(suit))) for suit in random.sample(pack, len(pack))]
    blocked = [[*cards[1:], cards[0]] for cards in sets[:6]]
    pieces = []
    for cards in sets[-2:]:
        cuts = sorted({0, 13, *random.sample(range(1, 13), random.randint(3, 6) + 6 * dealing)})
        pieces += [cards[start:end] for start, end in pairwise(cuts)]
    random.shuffle(pieces)
    free = [[] for _ in range(COLUMNS - len(blocked))]
    for index, piece in enumerate(pieces):
        free[index if index < len(free) else random.randrange(len(free))] += piece
    stock = [[cards.pop() for cards in blocked + free]] if dealing else []
    down = [0] * len(blocked) + [max(len(c) - 12, random.randint(0, len(c)) // 3) for c in free]
    return lay_out(blocked + free, down, stock, pack)


def position_with_a_gap(seed):
    """One deal to go and an empty column, so that the dealing rule can decide the game.

    Seven columns are a suit that needs three gaps to finish. The eighth suit is in pieces.
    """
    random = Random(seed)
    pack = PACKS[random.choice((1, 2, 4))]
    *suits, last = random.sample(pack, len(pack))
    blocked = [[Card(rank, suit) for rank in (*range(12, 4, -1), 3, 2, 4, 13)] for suit in suits]
    cards = list(reversed(whole_suit(last)))
    row = [Card(1, suit) for suit in suits] + [cards.pop(random.randrange(n)) for n in (13, 12, 11)]
    cuts = [0, *sorted(random.sample(range(1, 10), 2)), 10]
    one, two, three = random.sample([cards[start:end] for start, end in pairwise(cuts)], 3)
    free = [one + two, three, []]
    down = [0] * len(blocked) + [len(one + two) - 1, len(three) - 1, 0]
    return lay_out(blocked + free, down, [row], pack)


def naive_search(position, limit):
    """Whether any series of legal moves wins, or None if `limit` positions do not tell."""
    order = count()
    seen, waiting = {position}, [(0, 0, position)]
    while waiting:
        here = heappop(waiting)[-1]
        if here.won:
            return True
        if len(seen) > limit:
            return None
        for move in legal_moves(here.table):
            after = play(here, move).position
            if after not in seen:
                seen.add(after)
                heappush(waiting, (_pieces(after), -next(order), after))
    return False


def _pieces(position):
    """Only orders the search, so that it comes to a win sooner."""
    return COLUMNS * len(position.stock) + sum(
        bool(cards) + sum(under != (over.rank + 1, over.suit) for under, over in pairwise(cards))
        for cards in position.columns
    )


def naive_way_forward(position, limit):
    """Whether any series of moves deals, turns a card, finishes a run or gains a gap.

    None if `limit` positions do not tell.
    """
    gaps = len(position.table.empty_columns)
    seen, waiting = {position}, [position]
    for here in waiting:
        for move in legal_moves(here.table):
            step = play(here, move)
            roomier = len(step.position.table.empty_columns) > gaps
            if move == DEAL or step.turned or step.finished or roomier:
                return True
            if step.position not in seen:
                seen.add(step.position)
                waiting.append(step.position)
        if len(seen) > limit:
            return None
    return position.won
