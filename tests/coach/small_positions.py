"""Positions small enough for a naive search, and that search."""

from heapq import heappop, heappush
from itertools import count, pairwise
from random import Random

from spider.cards import PACKS, whole_suit
from spider.moves import COLUMNS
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
