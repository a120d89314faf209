"""Beam search in stages, one for each deal from the stock."""

from itertools import count

from spider.cards import KING, Card
from spider.jobs import Job
from spider.moves import DEAL, Line, Move, Shift
from spider.position import Position, replay

_Pile = tuple[int, tuple[Card, ...]]
_Node = tuple[int, tuple[int, ...], Line]


def find_win(position: Position) -> Job[Line]:
    """Search ever wider until a line wins. On a lost position this never ends."""
    for doublings in count():
        line = yield from sweep(position, 20 << min(doublings, 7))
        if line is not None:
            return line
        yield 0
    raise AssertionError


def sweep(position: Position, width: int) -> Job[Line | None]:
    """One pass at one width: a replayed winning line, or None."""
    ids: dict[_Pile, int] = {}
    piles: list[_Pile] = []
    costs: list[int] = []
    runs: list[int] = []

    def intern(down: int, cards: tuple[Card, ...]) -> int:
        down = max(0, min(down, len(cards) - 1))
        if (down, cards) not in ids:
            cost, run = 4 * down + 6 * bool(cards), int(bool(cards))
            for at in range(1, len(cards)):
                under, over = cards[at - 1], cards[at]
                linked = at > down and under.rank == over.rank + 1
                run = run + 1 if linked and under.suit == over.suit else 1
                cost += 0 if run > 1 else 3 if linked else 6 if under.rank > over.rank else 8
            if run == KING:
                return intern(down, cards[:-KING])
            ids[down, cards] = len(piles)
            piles.append((down, cards))
            costs.append(cost)
            runs.append(run)
        return ids[down, cards]

    def node(state: tuple[int, ...], line: Line, move: Move) -> _Node:
        return sum(costs[p] for p in state) + len(line), state, (*line, move)

    start = tuple(intern(len(h), c) for h, c in zip(position.hidden, position.columns, strict=True))
    beam: list[_Node] = [(0, start, ())]
    for packet in (*position.stock, None):
        seen = {state for _, state, _ in beam}
        dealt: list[_Node] = []
        best, idle = 10**9, 0
        while beam and idle < (8 if packet else 20):
            children = []
            for _, state, line in beam:
                yield 1
                columns = [piles[p] for p in state]
                empty = [i for i, (_, cards) in enumerate(columns) if not cards]
                if not packet and len(empty) == len(state):
                    return line if replay(position, line).won else None
                if packet and (not empty or sum(len(c) for _, c in columns) < len(state)):
                    after = (intern(d, (*c, k)) for (d, c), k in zip(columns, packet, strict=True))
                    dealt.append(node(tuple(after), line, DEAL))
                for i, (down, cards) in enumerate(columns):
                    run = runs[state[i]]
                    for j, (under, onto) in enumerate(columns):
                        if not run or i == j or (not onto and j != empty[0]):
                            continue
                        size = onto[-1].rank - cards[-1].rank if onto else run
                        if size == run or (0 < size < run and onto[-1].suit == cards[-1].suit):
                            new = list(state)
                            new[i] = intern(down, cards[:-size])
                            new[j] = intern(under, onto + cards[-size:])
                            if tuple(new) not in seen:
                                seen.add(tuple(new))
                                children.append(node(tuple(new), line, Shift(i, j, size)))
            beam = sorted(children, key=lambda child: child[0])[:width]
            idle = 0 if beam and beam[0][0] < best else idle + 1
            best = min(best, beam[0][0]) if beam else best
        beam = sorted(dealt, key=lambda child: child[0])[:width]
    return None
