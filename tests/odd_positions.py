"""Positions that a deal file may hold, though no opening leads to them."""

from itertools import pairwise
from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

from spider.cards import KING, RUNS_TO_WIN, whole_suit
from spider.moves import COLUMNS
from spider.position import lay_out
from spider.table import Column
from tests.positions import build, run_of

_WHOLE = run_of("S")

ODD = {
    "a buried run": build(f"? 9H | {_WHOLE} 6H", "? | 7H", stock=2),
    "a buried run and no stock": build(f"? | 7H {_WHOLE} 6H", "? | 7S"),
    "two buried runs, one on the other": build(
        f"AH | {_WHOLE} {_WHOLE} 2H", run_of("H", 13, 3), *"-" * 8
    ),
    "a buried run under a run that is one card short": build(
        f"{_WHOLE} {run_of('H', 13, 2)}", "AH", *"-" * 8
    ),
    "a buried run that alone stops the deal": build(
        f"{_WHOLE} KH QH JH", *"-" * 9, stock=[run_of("H", 10)]
    ),
    "six rows of stock": build(stock=6),
    "nine rows of stock": build(stock=9, suits=4),
    "ten rows of stock": build("2S", "9S", "9S", "KS", *"-" * 6, stock=10),
    "every card in one column": build("? " * 104, *"-" * 9, suits=4),
    "clubs only": lay_out([whole_suit("C")] * 2 + [()] * 8, [0] * COLUMNS, [], "C" * RUNS_TO_WIN),
}


def odd_position(seed):
    """Any pack, any stock and either dealing rule, often with whole runs buried face up."""
    random = Random(seed)
    suits = random.sample("SHDC", random.choice((1, 2, 4)))
    pack = "".join(suit * (RUNS_TO_WIN // len(suits)) for suit in suits)
    in_play = random.sample(pack, random.randint(1, RUNS_TO_WIN))
    sets = [whole_suit(suit)[::-1] for suit in in_play]
    buried = random.choice((0, random.randrange(min(len(sets), 4)), min(len(sets) - 1, 1)))

    loose = _in_pieces(sets[buried:], random)
    most_rows = len(loose) // COLUMNS
    stock = []
    for _ in range(random.choice((0, random.randint(0, most_rows), most_rows))):
        stock.append([loose.pop() for _ in range(COLUMNS)])

    columns = [[] for _ in range(COLUMNS)]
    used = random.sample(columns, random.choice((COLUMNS, 9, random.randint(1, COLUMNS))))
    while loose:
        size = random.randint(1, 6)
        random.choice(used).extend(loose[:size])
        del loose[:size]
    down = [random.choice((0, random.randrange(len(cards)))) if cards else 0 for cards in columns]

    hosts = [index for index, cards in enumerate(columns) if cards]
    for run in sets[:buried]:
        host = random.choice(hosts[:2])
        row = max(down[host], len(columns[host]) - random.choice((1, 1, 2, 5)))
        columns[host][row:row] = run
    for index, cards in enumerate(columns):
        if Column(0, tuple(cards[down[index] :])).movable == KING:
            down[index] = len(cards) - KING + 1  # it would have left the table
    return lay_out(columns, down, stock, pack, deal_on_empty=random.random() < 0.5)


def _in_pieces(sets, random):
    """The sets' cards, in anything from long runs to a thorough shuffle."""
    cuts_in_a_set, pieces = random.choice((1, 3, KING - 1)), []
    for cards in sets:
        cuts = sorted({0, KING, *random.sample(range(1, KING), cuts_in_a_set)})
        pieces += [cards[start:end] for start, end in pairwise(cuts)]
    random.shuffle(pieces)
    return [card for piece in pieces for card in piece]


def odd_positions():
    return st.integers(0, 2**32).map(odd_position)


def given_odd_positions(test):
    """Run a test on a `position` of each named kind under both rules, and on random ones."""
    for named in ODD.values():
        test = example(position=named)(example(position=named.with_deal_on_empty())(test))
    return given(position=odd_positions())(test)
