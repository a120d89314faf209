"""Finds puzzles in Plan's games: tables from which Plan got somewhere, and Hint would not."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.fair.plan import QUICK
from spider.moves import DEAL
from spider.play.puzzle import Puzzle, PuzzleGoal, shows_a_new_card
from spider.position import Position, play, walk
from spider.rules import check
from spider.tools.puzzles.search import shortest
from spider.tools.train.twin import Twin, TwinGame

FEWEST_MOVES, MOST_MOVES = 5, 20
PROOF_BUDGET = 400_000  # tables
_ANSWER_BUDGET = 100_000
_LONGEST_PLAYED = 30  # Plan's own way to the goal
_MOST_GAPS = 2  # with more, almost any move can be taken back
_HINT_OVER_PAR = 3  # Hint wins nearly every short ending, so there it need only be slow
_MOVES_PER_SURPRISE = 3
# How many of its ideas Plan may follow before it must deal. Impatience makes for tight tables.
_PATIENCE = {1: 4, 2: 6, 4: 8}


class HintFollower:
    """Plays first hints. Ways from nearby tables soon meet, so each is worked out once."""

    def __init__(self) -> None:
        self._next: dict[Position, list[Position]] = {}

    def first(self, position: Position) -> list[Position]:
        """The position after each move of the first hint."""
        if position not in self._next:
            line = next((idea.line for idea in ideas(position.table)), ())
            self._next[position] = [step.position for step in walk(position, line)]
        return self._next[position]

    def moves_to(self, goal: PuzzleGoal, start: Position) -> int | None:
        """None if the goal is never reached, with every card turned and dealt that can be."""
        position, moves = start, 0
        while way := self.first(position):
            for position in way:
                moves += 1
                if goal.is_reached(start.table, position.table):
                    return moves
        return None


def played_game(deal: DealId, patient: bool) -> list[Position]:
    """Every position of a game by a quick Plan, which unless it is `patient` soon deals."""
    plan, route = _plan(deal.suits), [deal.opening()]
    while True:
        for number, (_report, line) in enumerate(plan.follow(TwinGame.at(route[-1])), 1):
            if not line:
                return route
            route += [step.position for step in walk(route[-1], line)]
            hurried = not patient and number >= _PATIENCE[deal.suits]
            if hurried and check(route[-1].table, DEAL) is None:
                route.append(play(route[-1], DEAL).position)
                break


def puzzles_in(
    deal: DealId, route: Sequence[Position], goals: Iterable[PuzzleGoal], least_par: int
) -> Iterator[Puzzle]:
    """One puzzle at most for each time that the game reached one of the goals."""
    hints = HintFollower()
    for goal, end in product(goals, range(1, len(route))):
        way = route[max(0, end - _LONGEST_PLAYED) : end + 1]
        start = _hard_for_hint(_starts(way, goal, least_par), goal, hints)
        if start is None:
            continue
        by_hints = hints.moves_to(goal, start)
        most = min(MOST_MOVES, by_hints - _HINT_OVER_PAR) if by_hints else MOST_MOVES
        if answer := shortest(start, goal, max(0, most), _ANSWER_BUDGET):
            puzzle = _from_the_crux(Puzzle(goal, deal, answer, start), hints)
            if puzzle and _is_good(puzzle, hints) and par_is_proved(puzzle):
                yield puzzle


def par_is_proved(puzzle: Puzzle) -> bool:
    """Whether no line is shorter, not even one that turns cards, deals and is lucky."""
    lucky = shortest(puzzle.position, puzzle.goal, puzzle.par - 1, PROOF_BUDGET, guessing=True)
    return lucky == ()


def _starts(route: Sequence[Position], goal: PuzzleGoal, least_par: int) -> list[Position]:
    """The positions, the earliest first, from which only the route's last move reaches the goal or
    shows a new card."""
    *before, brink, end = route
    if not goal.is_reached(brink.table, end.table):
        return []
    starts = []
    for index, start in enumerate(before[: 2 - least_par]):
        table = start.table
        if shows_a_new_card(table, brink.table) or len(table.empty_columns) > _MOST_GAPS:
            continue
        reached = [goal.is_reached(table, later.table) for later in route[index:]]
        if reached[-1] and not any(reached[:-1]):
            starts.append(start)
    return starts


def _hard_for_hint(
    starts: Sequence[Position], goal: PuzzleGoal, hints: HintFollower
) -> Position | None:
    if goal is PuzzleGoal.WIN:
        return next(iter(starts), None)
    # With deals to come, Hint has a long way to go and seldom fails, so it gets fewer tries.
    tried = starts[:: 4 if starts and starts[0].stock else 1]
    return next((start for start in tried if hints.moves_to(goal, start) is None), None)


def _from_the_crux(puzzle: Puzzle, hints: HintFollower) -> Puzzle | None:
    """The puzzle from the first table at which Hint's move spoils par."""
    while puzzle.par >= FEWEST_MOVES:
        table = puzzle.position.table
        obvious = next(iter(hints.first(puzzle.position)), None)
        if obvious is None or shows_a_new_card(table, obvious.table):
            return puzzle
        fills_a_gap = len(obvious.table.empty_columns) < len(table.empty_columns)
        if fills_a_gap and puzzle.goal is PuzzleGoal.COLUMN:
            return None  # from there the goal would be another
        rest = shortest(obvious, puzzle.goal, puzzle.par - 1, _ANSWER_BUDGET)
        if not rest:
            return None if rest is None else puzzle
        puzzle = puzzle._replace(line=rest, position=obvious)
    return None


def _is_good(puzzle: Puzzle, hints: HintFollower) -> bool:
    """Hint fails it, and enough of the answer's moves are not the ones that Hint would make."""
    position, surprises = puzzle.position, 0
    by_hints = hints.moves_to(puzzle.goal, position)
    if by_hints and (puzzle.goal is not PuzzleGoal.WIN or by_hints < puzzle.par + _HINT_OVER_PAR):
        return False
    for move in puzzle.line:
        obvious, position = hints.first(position)[:1], play(position, move).position
        surprises += obvious != [position]
    return surprises * _MOVES_PER_SURPRISE >= puzzle.par


@cache
def _plan(suits: int) -> Twin:
    return Twin.shipped(suits, QUICK)
