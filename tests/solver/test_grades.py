"""Measuring a deal, and the grades that ship."""

from collections import Counter
from itertools import cycle

import pytest

from spider.deal_ids import DealId
from spider.difficulty import GRADES, Difficulty
from spider.fair.plan import QUICK
from spider.fair.planner.tactics import TACTICS
from spider.jobs import run
from spider.moves import DEAL
from spider.play.bank import SUITS_OF, grades_file, grades_in, part_for
from spider.position import replay
from spider.solver.grading import BRISK, THOROUGH, YARDSTICKS, grading, reordered
from spider.tools.assets import ROOT
from spider.tools.bank_files import read_entries
from spider.tools.bank_grader import play_compiled
from spider.tools.grade_files import read_gradings, sound_gradings

FOLDER = ROOT / "deals"
OPENING = DealId(4, 1).opening()


def scripted(outcomes, witness_wins=True):
    """A player that wins and loses as it is told, and the games that it was given."""
    outcomes, games = cycle(outcomes), []

    def player(position, tactics):
        games.append((position, tactics))
        yield
        return (DEAL,) if (witness_wins if position == OPENING else next(outcomes)) else ()

    return player, games


def test_every_deal_is_graded_and_every_easy_one_has_a_fair_line_that_wins():
    gradings = sound_gradings(FOLDER)
    assert set(gradings) == {entry.deal for entry in read_entries(FOLDER)}
    assert all(bool(each.fair_line) == (each.grade == "easy") for each in gradings.values())


def test_each_suit_count_has_150_deals_in_each_grade_and_the_page_reads_the_same():
    gradings = read_gradings(FOLDER)
    for part in SUITS_OF:
        grades = {deal.number: g.grade for deal, g in gradings.items() if part_for(deal) == part}
        assert grades_in((ROOT / grades_file(part)).read_text(encoding="utf-8")) == grades
        counts = Counter(grades.values())
        assert part == "daily" or min(counts[grade] for grade in GRADES) >= 150


def test_the_stored_grades_keep_to_the_limits_that_fresh_deals_are_held_to():
    for deal, each in read_gradings(FOLDER).items():
        yardstick, share = YARDSTICKS[deal.suits], each.won / each.played
        assert (each.grade == "hard") == (share < yardstick.hard_below)
        assert each.grade != "easy" or share >= yardstick.easy_from


@pytest.mark.parametrize(
    ("outcomes", "grade"), [([1], "easy"), ([0, 1, 0], "medium"), ([0], "hard")]
)
def test_the_share_of_games_won_gives_the_grade(outcomes, grade):
    found = run(grading(OPENING, THOROUGH, scripted(outcomes)[0]))
    assert (found.grade, bool(found.fair_line)) == (grade, grade == "easy")


def test_a_deal_in_doubt_gets_more_games_and_each_is_played_differently():
    player, games = scripted([0, 1])
    assert run(grading(OPENING, THOROUGH, player)).played == THOROUGH.most_games
    assert all(len(set(varied)) == len(games) for varied in zip(*games, strict=True))
    assert run(grading(OPENING, THOROUGH, scripted([1])[0])).played <= THOROUGH.most_games / 4


def test_a_deal_is_easy_only_if_an_unvaried_quick_plan_wins_it():
    player, games = scripted([1], witness_wins=False)
    assert run(grading(OPENING, THOROUGH, player)).grade == "medium"
    assert games[-1] == (OPENING, TACTICS[4].hurried(QUICK))


def test_a_candidate_for_another_grade_is_dropped_early():
    found = run(grading(OPENING, BRISK, scripted([0])[0], wanted=Difficulty.EASY))
    assert (found.grade, found.played) == ("hard", 1)


def test_reordering_keeps_each_column_with_the_cards_that_are_dealt_on_it():
    def columns(position):
        downs = map(len, position.hidden)
        return list(zip(position.columns, downs, *position.stock, strict=True))

    moved = columns(reordered(OPENING, 3))
    assert moved != columns(OPENING) and set(moved) == set(columns(OPENING))


def test_python_and_the_compiled_twin_grade_alike():
    found = []
    for opening in (DealId(1, number).opening() for number in (1, 2, 3)):
        found.append(run(grading(opening, BRISK)))
        assert found[-1] == run(grading(opening, BRISK, play_compiled))
        assert not found[-1].fair_line or replay(opening, found[-1].fair_line).won
    assert any(each.won for each in found)
