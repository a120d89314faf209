import json

import pytest

from spider.errors import SpiderError
from spider.formats import read_deal
from spider.moves import DEAL
from spider.play.puzzle import PuzzleGoal
from spider.tools.cli import main
from spider.tools.puzzles.checks import fault_in_answer
from spider.tools.puzzles.files import read_puzzles
from spider.tools.puzzles.miner import par_is_proved
from spider.tools.puzzles.search import shortest
from spider.tools.puzzles.weeks import WEEK, fill_weeks
from tests.puzzles.samples import PUZZLES, longer_way

# The next deal brings the ace that the first column lacks.
LUCKY = read_deal(
    "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\nKS\nKS\nQS\nQS\nJS\nJS\n"
    "TS TS 9S 9S\n8S 8S 7S\n7S 6S 6S 5S\n"
    "stock: AS AS AS 2S 2S 3S 3S 4S 4S 5S"
)


def test_only_a_guess_may_deal():
    assert shortest(LUCKY, PuzzleGoal.RUN, 20, 1000) == ()
    assert shortest(LUCKY, PuzzleGoal.RUN, 20, 1000, guessing=True) == (DEAL,)


def test_a_search_that_runs_out_proves_nothing():
    sunday = PUZZLES[6]
    assert shortest(sunday.position, sunday.goal, 20, 1) is None


def test_a_longer_way_is_not_taken_for_par():
    puzzle = next(filter(longer_way, PUZZLES))
    assert not par_is_proved(puzzle._replace(line=longer_way(puzzle)))


def test_mining_in_two_goes_finds_what_one_does(tmp_path, capsys):
    def mine(name, games):
        arguments = ["--games", str(games), "--suits", "4", "--json"]
        assert main(["puzzles", "mine", str(tmp_path / name), *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    first, second, whole = mine("parts", 8), mine("parts", 24), mine("whole", 24)
    assert first["added"] + second["added"] == whole["total"] > 0
    found = read_puzzles(tmp_path / "whole")
    assert found == read_puzzles(tmp_path / "parts")
    assert {fault_in_answer(puzzle) for puzzle in found} == {""}


def test_added_weeks_fit_their_days_and_use_no_game_again():
    added = fill_weeks(PUZZLES, PUZZLES[:70], 3)
    assert all(level.takes(puzzle) for level, puzzle in zip(WEEK * 3, added, strict=True))
    assert len({puzzle.deal for puzzle in (*added, *PUZZLES[:70])}) == 91
    with pytest.raises(SpiderError, match="fill only 0 of 1 Sundays"):
        fill_weeks(PUZZLES, PUZZLES, 1)


def test_a_file_that_holds_no_puzzles_is_refused_by_its_row(tmp_path, capsys):
    (path := tmp_path / "notes.txt").write_text(f"{PUZZLES[0].to_row()}\n\nshopping list\n")
    assert main(["puzzles", "mine", str(path)]) == 2
    assert "row 3: this is not a puzzle" in capsys.readouterr().err
