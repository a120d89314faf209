"""Decisions for tests."""

from random import Random

from spider.moves import DEAL
from spider.position import play
from spider.review.decisions import ends_decision
from spider.rules import legal_moves


def random_decision(position, seed, longest=12):
    """Random moves up to the first new card, if one comes soon enough."""
    random, line, start = Random(seed), (), position.table
    while len(line) < longest and (moves := list(legal_moves(position.table))):
        if DEAL in moves and len(moves) > 1 and random.random() < 0.7:
            moves.remove(DEAL)
        line += (random.choice(moves),)
        position = play(position, line[-1]).position
        if ends_decision(start, position.table):
            break
    return line
