"""Players who are weaker than Plan. Each plays a deal in the same way every time."""

from random import Random

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.moves import DEAL, Line, Move
from spider.position import play, replay
from spider.rules import legal_moves

_MOST_MOVES, _MOST_RANDOM_MOVES = 1000, 300


def play_with_slips(deal: DealId, slips: float) -> Line:
    """Follow the first Hint until there is none, but make this share of moves at random."""
    random, position, line = Random(str(deal)), deal.opening(), list[Move]()
    while len(line) < _MOST_MOVES and (hints := ideas(position.table)):
        moves = hints[0].line
        if random.random() < slips:
            legal = list(legal_moves(position.table))
            # Even a careless player does not deal by accident.
            moves = (random.choice([move for move in legal if move != DEAL] or legal),)
        position = replay(position, moves)
        line += moves
    return tuple(line)


def play_at_random(deal: DealId) -> Line:
    random, position, line = Random(str(deal)), deal.opening(), list[Move]()
    while len(line) < _MOST_RANDOM_MOVES and (legal := list(legal_moves(position.table))):
        line.append(random.choice(legal))
        position = play(position, line[-1]).position
    return tuple(line)
