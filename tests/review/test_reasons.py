"""Every statement in a reason is true of the two tables."""

from collections import Counter
from functools import cache
from itertools import pairwise, permutations

import pytest

from spider.cards import KING
from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.moves import DEAL, parse_line
from spider.position import play, replay
from spider.review.explain import differences, explain
from spider.review.faults import Fault
from spider.rules import legal_moves
from spider.solver.autoplay import autoplay
from spider.solver.knowledge import route_of
from tests.odd_positions import odd_position
from tests.positions import build, run_of
from tests.review.lines import random_decision


class Sight:
    """A line played by the real rules, with the card that it turns put face down again."""

    def __init__(self, position, line=()):
        self.line, self.dealt = line, DEAL in line
        table = replay(position, [move for move in line if move != DEAL]).table
        self.down = [column.down for column in position.table.columns]
        self.turned = [n for n, column in enumerate(table.columns) if column.down < self.down[n]]
        self.up = [() if n in self.turned else c.up for n, c in enumerate(table.columns)]
        self.finished, self.won = table.finished, table.won
        self.gaps = [n for n in range(10) if not self.down[n] and not self.up[n]]
        self.kings = [
            n for n, up in enumerate(self.up) if up and (self.down[n], up[0].rank) == (0, KING)
        ]
        self.on = Counter((card, under) for up in self.up for under, card in pairwise(up))
        for suit in self.finished:
            self.on.update(((rank, suit), (rank + 1, suit)) for rank in range(1, KING))
        fits = [(card, under) for card, under in self.on.elements() if under[0] == card[0] + 1]
        self.in_suit = sum(card[1] == under[1] for card, under in fits)
        self.off_suit = len(fits) - self.in_suit
        steps = zip(route_of(position, line).positions, line, strict=False)
        self.through = [m.target for p, m in steps if m != DEAL and not p.columns[m.target]]
        self._end = replay(position, [move for move in line if move != DEAL])

    def tables_after(self, moves):
        """The gaps and the turned columns after so many more moves that need no new card."""
        reached = {(self._end, frozenset(self.turned))}
        for _ in range(moves):
            reached |= {
                (step.position, turned | {column for column, _ in step.turned})
                for position, turned in reached
                for move in legal_moves(position.table)
                if move != DEAL and not {move.source, move.target} & turned
                for step in [play(position, move)]
            }
        return [(position.table.empty_columns, turned) for position, turned in reached]

    def gains(self, moves, fault):
        """The columns in each way to gain a gap, or to turn another card."""
        which = fault is Fault.NEXT_CARD_MISSED
        now = (self.gaps, self.turned)[which]
        return [then[which] for then in self.tables_after(moves) if len(then[which]) > len(now)]

    def has_run(self, card, length):
        suit = card.suit
        runs = [
            [(rank, suit) for rank in range(low + length - 1, low - 1, -1)] for low in range(1, 14)
        ]
        lying = [list(up[row : row + length]) for up in self.up for row in range(len(up))]
        return any(card in run and (run in lying or suit in self.finished) for run in runs)


def is_true(reason, start, you, plan):
    fault, mine, its = reason
    pair, my_pair = (its.card, its.under), (mine.card, mine.under)
    match fault:
        case Fault.WIN_MISSED:
            return plan.won and not you.won and not any(start.down) and not plan.dealt
        case Fault.RUN_UNFINISHED:
            return (
                its.card.suit in plan.finished[len(start.finished) :]
                and you.finished == start.finished
            )
        case Fault.CARD_UNTURNED:
            return not you.turned and not you.dealt and its.column in plan.turned
        case Fault.DEALT_EARLY:
            return you.dealt and its.column in plan.turned and its.number == len(plan.line)
        case Fault.DEEP_COLUMN:
            turned = mine.column in you.turned and its.column in plan.turned
            return (
                turned
                and start.down[mine.column] == mine.number > its.number == start.down[its.column]
            )
        case Fault.NEXT_CARD_MISSED | Fault.GAP_OUT_OF_REACH:
            found = any(its.column in columns for columns in plan.gains(its.number, fault))
            return found and plan.turned and not you.gains(its.number, fault)
        case Fault.GAP_UNUSED:
            used = plan.through.count(its.column) > 1
            return used and plan.in_suit - you.in_suit == its.number > 0
        case Fault.GAP_SPENT:
            filled = mine.column in start.gaps and you.up[mine.column][0] == mine.card
            same_card = plan.turned and plan.turned == you.turned
            return filled and len(plan.gaps) > len(you.gaps) and (same_card or not its.number)
        case Fault.GAP_MISSED:
            emptied = mine.column in plan.gaps and mine.column not in start.gaps
            return emptied and mine.card in you.up[mine.column] and len(plan.gaps) > len(you.gaps)
        case Fault.KING_IN_GAP:
            given = you.up[mine.column][0] == mine.card not in start.up[mine.column][:1]
            return given and mine.column in you.kings and len(plan.kings) < len(you.kings)
        case Fault.KING_LEFT:
            left = you.up[mine.column][mine.number - you.down[mine.column]] == mine.card
            given = any(plan.up[n][0] == mine.card for n in plan.kings)
            return left and mine.number and given
        case Fault.DEALT_UNTIDY | Fault.JOIN_MISSED:
            joined = (
                plan.on[pair] > max(you.on[pair], start.on[pair])
                and its.card.suit == its.under.suit
            )
            dealt = fault is Fault.JOIN_MISSED or (you.dealt and plan.dealt)
            joined = joined and plan.has_run(its.card, mine.number)
            return joined and dealt and plan.in_suit - you.in_suit == its.number > 0
        case Fault.RUN_SPLIT:
            return (
                you.on[pair] < min(start.on[pair], plan.on[pair])
                and its.card.suit == its.under.suit
            )
        case Fault.WRONG_SUIT:
            put = you.on[my_pair] > start.on[my_pair] and mine.card.suit != mine.under.suit
            return put and plan.on[mine.card, its.under] and mine.card.suit == its.under.suit
        case Fault.SUITS_MIXED:
            put = you.on[my_pair] > start.on[my_pair] and mine.card.suit != mine.under.suit
            return put and plan.off_suit < you.off_suit
        case Fault.LEFT_OUT_OF_ORDER:
            there = [
                list(pairwise(side.up[mine.column])).count(my_pair[::-1]) for side in (you, plan)
            ]
            return there[0] > there[1] and mine.under.rank != mine.card.rank + 1
        case Fault.PARENT_COVERED:
            free = plan.up[its.column][-1] == its.card and its.card.rank > 1
            return free and all(up[-1].rank != its.card.rank for up in you.up if up)
    return fault is Fault.OTHER


LAST_RUN = build(run_of("S", 13, 2), "AS", *"-" * 8)
UNSORTED = build("2S | 9S 8H 8S", "3S | 9H", "4S | 2H 7H 6H", "-", "5S | 5H", suits=2)
UNTIDY = build("2S | 5S 7H", "3S | 8H", stock=1, suits=2)


@cache
def forks():
    """Pairs of random decisions, in real games and in odd positions."""
    deals = DealId(2, 3), DealId(4, 4), DealId(4, 8)
    games = [route_of(deal.opening(), autoplay(deal.opening(), ideas).line) for deal in deals]
    positions = [position for game in games for position in game.positions[::7]]
    return [
        (position, *pair)
        for position in (*positions, *map(odd_position, range(30)), LAST_RUN)
        for pair in permutations([random_decision(position, seed) for seed in range(3)], 2)
    ] + [
        (LAST_RUN, parse_line("2-3"), parse_line("2-1")),
        (UNTIDY, parse_line("D"), parse_line("1-2 D")),
        (UNSORTED, parse_line("1-4"), parse_line("1-4 1-2 4-1 1-4 4-1 3-2x2 5-2")),
    ]


def test_all_that_could_be_said_is_true_and_every_kind_occurs():
    met = set()
    for position, played, better in forks():
        sights = Sight(position), Sight(position, played), Sight(position, better)
        for _, reason in differences(position.table, played, better):
            assert is_true(reason, *sights), (reason, position, played, better)
            assert "{" not in reason.text and "  " not in reason.text and "the ." not in reason.text
            met.add(reason.fault)
    assert met == set(Fault)


def test_each_kind_has_words_of_its_own():
    reasons = {r.fault: r for p, *lines in forks() for _, r in differences(p.table, *lines)}
    for words in zip(
        *((r.text, r.fault.heading, r.fault.tip) for r in reasons.values()), strict=True
    ):
        assert len(set(words)) == len(Fault)


@pytest.mark.parametrize(
    ("columns", "played", "better", "text"),
    [
        (
            ("2S | 7H", "8H", "-"),
            "1-3",
            "1-2",
            "You gave up the empty column 3 for the 7♥. "
            "The better line turns the same card, and has a column to spare.",
        ),
        (
            ("2S | 7H", "3S | 8H", "4S | 8S"),
            "1-3",
            "1-2",
            "You put the 7♥ on the 8♠. In the better line it lies on the 8♥.",
        ),
        (
            ("2S 3S 4S | 7H", "9S | 7H", "5S | 8H"),
            "1-3",
            "2-3",
            "You dug in column 1, which had 3 cards face down. "
            "The better line digs in column 2, which had only 1.",
        ),
        (
            ("2S | 7H", "3S | 8H"),
            "D",
            "1-2",
            "You dealt, though 1 move would have turned a card in column 1.",
        ),
        (
            ("2S | 5S 7H", "3S | 8H"),
            "D",
            "1-2 D",
            "You dealt with work left undone, such as putting the 7♥ on the 8♥. "
            "The better line deals with 1 more card on its own suit.",
        ),
    ],
)
def test_the_reason_is_the_difference_that_matters_most(columns, played, better, text):
    table = build(*columns, stock=1, suits=2).table
    assert explain(table, parse_line(played), parse_line(better)).text == text
