import datetime
import json
from itertools import pairwise
from math import prod
from statistics import mean

import pytest

from spider.formats import from_deal_file
from spider.moves import parse_line
from spider.play.puzzle import FIRST_PUZZLE_DATE, PUZZLE_SCHEDULE, Puzzle, PuzzleGoal, puzzle_for
from spider.position import replay, walk
from spider.rules import legal_moves
from spider.tools.cli import main
from spider.tools.puzzles.checks import fault_in_answer
from spider.tools.puzzles.miner import HintFollower, par_is_proved
from spider.tools.puzzles.search import shortest
from spider.tools.puzzles.weeks import WEEK
from tests.puzzles.samples import PUZZLES, SCHEDULE, fewest_moves


def lines_to_try(puzzle):
    steps = walk(puzzle.position, puzzle.line[:-1])
    return prod(len([*legal_moves(step.position.table)]) for step in steps)


def test_there_are_over_400_from_as_many_games_with_every_goal_and_suit_count():
    assert len({puzzle.deal for puzzle in PUZZLES}) == len(PUZZLES) == PUZZLE_SCHEDULE[-1].length
    assert len(PUZZLES) >= 400
    assert {puzzle.goal for puzzle in PUZZLES} == set(PuzzleGoal)
    assert {puzzle.position.table.suits for puzzle in PUZZLES} == {1, 2, 4}


def test_every_answer_reaches_its_goal_with_no_guess_in_5_to_20_moves():
    assert {fault_in_answer(puzzle) for puzzle in PUZZLES} == {""}
    assert all(5 <= puzzle.par <= 20 for puzzle in PUZZLES)
    assert "".join(f"{puzzle.to_row()}\n" for puzzle in PUZZLES) == SCHEDULE


def test_each_weekday_is_harder_than_the_one_before_for_ever():
    assert all(era.start.weekday() == era.length % 7 == 0 for era in PUZZLE_SCHEDULE)
    for day in range(-10, 2 * len(PUZZLES), 13):
        date = FIRST_PUZZLE_DATE + datetime.timedelta(day)
        assert WEEK[date.weekday()].takes(puzzle_for(date, SCHEDULE))
    pars = [mean(puzzle.par for puzzle in PUZZLES[day::7]) for day in range(7)]
    assert all(earlier < later for earlier, later in pairwise(pars))


def test_first_hints_make_no_par_and_fail_nine_in_ten_though_they_play_on_to_the_end():
    taken = [(HintFollower().moves_to(each.goal, each.position), each.par) for each in PUZZLES]
    assert all(moves is None or moves > par for moves, par in taken)
    assert mean(moves is None for moves, _ in taken) >= 0.9


def test_the_rules_alone_show_that_no_line_beats_par_where_there_are_fewest_to_try():
    for puzzle in sorted(PUZZLES, key=lines_to_try)[:6]:
        assert not fewest_moves(puzzle.position, puzzle.goal, puzzle.par - 1)


def test_the_command_gives_each_dates_puzzle(capsys):
    assert main(["puzzle", "2027-01-31", "--json", "2027/2/1"]) == 0
    for day, row in enumerate(capsys.readouterr().out.splitlines()):
        fields, puzzle = json.loads(row), PUZZLES[62 + day]
        given = fields["goal"], parse_line(fields["line"]), from_deal_file(fields["position"])
        assert given == (puzzle.goal, puzzle.line, puzzle.position)
    assert day == 1


@pytest.mark.parametrize("text", ["2027-02-30", "31/01/2027", "soon", "0000-01-01", "9" * 5000])
def test_what_is_no_date_is_refused_before_any_output(text, capsys):
    assert main(["puzzle", "2027-01-31", text]) == 2
    out, error = capsys.readouterr()
    assert (out, "is not a date" in error) == ("", True)


def test_verify_names_the_rows_that_are_wrong(tmp_path, capsys):
    good = PUZZLES[0]
    rows = [good, good._replace(line=good.line[:-1]), good._replace(line=good.line[1:] * 9)]
    (path := tmp_path / "puzzles.txt").write_text("\n".join(map(Puzzle.to_row, rows)))
    assert main(["puzzles", "verify", "--file", str(path), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["sound"], len(report["faults"])) == (1, 2)
    assert "row 2: the answer does not end at the goal" in report["faults"][0]


def test_par_is_proved_for_a_sample_of_every_weekday():
    assert all(map(par_is_proved, PUZZLES[::30]))


def test_the_search_agrees_with_the_rules_alone():
    for puzzle in sorted(PUZZLES, key=lines_to_try)[:40:5]:
        near = replay(puzzle.position, puzzle.line[:-3])
        for goal in PuzzleGoal:
            for guessing in (False, True):
                line = shortest(near, goal, 3, 100_000, guessing=guessing)
                assert len(line) == fewest_moves(near, goal, 3, guessing)
                assert not line or goal.is_reached(near.table, replay(near, line).table)
