"""How hard a deal is: the share of games that a panel of fair players wins.

Each player is a hurried Plan with a seat of its own: another order of the columns, and prices that
are nudged so that near ties fall another way. A deal gets the same grade on every machine.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

from spider.difficulty import GRADES, Difficulty
from spider.fair.plan import QUICK
from spider.fair.planner.choices import choices
from spider.fair.planner.network import trained_network
from spider.fair.planner.tactics import TACTICS, Prices, Tactics
from spider.jobs import Job
from spider.moves import COLUMNS, DEAL, Line, Move, Shift
from spider.position import Position, lay_out, replay
from spider.shuffles import shuffled, splitmix64

# Plays a game out with no undo, and gives its line if it wins.
FairPlayer: TypeAlias = Callable[[Position, Tactics], Job[Line]]


class Yardstick(NamedTuple):
    """What the deals of one suit count are measured with."""

    hurries: tuple[int, ...]  # by turns, the panel's players search so many times less than Plan
    hard_below: float  # shares of the games won
    easy_from: float


# Plan wins nearly every one-suit deal, so those go to players that look only a few moves ahead.
YARDSTICKS = {
    1: Yardstick((3000, 5000, 8000), 0.53, 0.7),
    2: Yardstick((QUICK, 100, 1000), 0.6, 0.9),
    4: Yardstick((QUICK, 30, 100), 0.08, 0.45),
}


class PlayLimits(NamedTuple):
    most_games: int
    sure: float  # the share is beyond doubt when it is so many standard errors from each limit


THOROUGH = PlayLimits(most_games=24, sure=1.2)
BRISK = PlayLimits(most_games=9, sure=0.8)  # for a phone
_FEWEST_GAMES = 3


class Grading(NamedTuple):
    grade: Difficulty
    won: int
    played: int
    fair_line: Line = ()  # for an easy deal


def play_fairly(position: Position, tactics: Tactics) -> Job[Line]:
    """The `FairPlayer` in Python. Its choices are made from the table alone."""
    network = trained_network(position.table.suits)
    line: list[Move] = []
    while ranked := (yield from choices(position.table, network, tactics)):
        moves = tuple(Shift(*hop) for hop in ranked[0].visit.up_to_first_turn()) or (DEAL,)
        position = replay(position, moves)
        line += moves
        yield len(line)
    return tuple(line) if position.won else ()


def grading(
    opening: Position,
    care: PlayLimits,
    player: FairPlayer = play_fairly,
    wanted: Difficulty = Difficulty.ANY,
) -> Job[Grading]:
    """Play until the grade is beyond doubt, or until it is unlikely to be the `wanted` one."""
    suits = opening.table.suits
    yardstick, won, played = YARDSTICKS[suits], 0, 0
    while played < care.most_games:
        won += bool((yield from player(reordered(opening, played), _tactics_of(suits, played))))
        played += 1
        likely = _likely_grades(yardstick, won, played, care.sure)
        if played >= _FEWEST_GAMES and len(likely) == 1:
            break
        if wanted in GRADES and wanted not in likely:
            break
    grade = _grade_of(yardstick, won / played)
    if grade is not Difficulty.EASY or wanted not in (grade, Difficulty.ANY):
        return Grading(grade, won, played)
    fair_line = yield from player(opening, TACTICS[suits].hurried(QUICK))
    return Grading(grade if fair_line else Difficulty.MEDIUM, won, played, fair_line)


def reordered(opening: Position, seat: int) -> Position:
    """The same game with its columns, and the cards to be dealt on them, in another order."""
    order, columns = shuffled(range(COLUMNS), seat), opening.columns
    return lay_out(
        [columns[index] for index in order],
        [len(opening.hidden[index]) for index in order],
        [[cards[index] for index in order] for cards in opening.stock],
        opening.table.pack,
    )


@cache
def _tactics_of(suits: int, seat: int) -> Tactics:
    draws, usual, hurries = splitmix64(seat), TACTICS[suits], YARDSTICKS[suits].hurries

    def nudged(prices: Prices) -> Prices:
        # Never down: a move that cost nothing could be made for ever.
        return Prices(*(price + next(draws) % 3 for price in prices))

    def scaled(weight: int) -> int:
        return weight * (50 + next(draws) % 101) // 100

    return usual.hurried(hurries[seat % len(hurries)])._replace(
        turning=nudged(usual.turning),
        dealing=nudged(usual.dealing),
        ending=nudged(usual.ending),
        disorder_weight=scaled(usual.disorder_weight),
        effort_weight=scaled(usual.effort_weight),
    )


def _grade_of(yardstick: Yardstick, share: float) -> Difficulty:
    if share >= yardstick.easy_from:
        return Difficulty.EASY
    return Difficulty.HARD if share < yardstick.hard_below else Difficulty.MEDIUM


def _likely_grades(yardstick: Yardstick, won: int, played: int, sure: float) -> set[Difficulty]:
    """The grade of the share so far, and those beyond each limit that it is still near."""
    likely = {_grade_of(yardstick, won / played)}
    for limit, beyond in (
        (yardstick.hard_below, Difficulty.HARD),
        (yardstick.easy_from, Difficulty.EASY),
    ):
        if (won - played * limit) ** 2 <= sure**2 * played * limit * (1 - limit):
            likely |= {beyond, Difficulty.MEDIUM}
    return likely
