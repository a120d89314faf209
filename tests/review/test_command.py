"""`spider review`."""

import json
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.moves import parse_line
from spider.position import replay
from spider.tools.cli import main
from tests.coach.samples import BLUNDER, FORK, LOST_BY_THE_USUAL_RULE

pytestmark = pytest.mark.usefixtures("small_plan")


@pytest.fixture
def review(tmp_path, capsys):
    def review(position, line, *options):
        (tmp_path / "deal.txt").write_text(to_deal_text(position), "utf-8")
        assert main(["review", str(tmp_path / "deal.txt"), "--line", line, *options]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in options else printed

    return review


def with_unseen_cards_shuffled(start, line):
    end = replay(start, parse_line(line))
    cards = list(chain(*end.hidden, *end.stock))
    Random(1).shuffle(cards)
    draw = iter(cards)
    pairs = zip(end.hidden, start.hidden, strict=True)
    hidden = tuple((*islice(draw, len(left)), *whole[len(left) :]) for left, whole in pairs)
    dealt = start.stock[: len(start.stock) - len(end.stock)]
    return replace(
        start, hidden=hidden, stock=dealt + tuple(tuple(islice(draw, 10)) for _ in end.stock)
    )


def test_a_fair_review_is_the_same_when_the_cards_that_never_showed_are_shuffled(review):
    start, line = DealId(4, 3).opening(), "D D D"
    other = with_unseen_cards_shuffled(start, line)
    assert other.hidden != start.hidden and other.stock != start.stock
    found = review(start, line, "--fair", "--json")
    assert list(found) == ["decisions", "accuracy"] and found["decisions"]
    assert review(other, line, "--fair", "--json") == found
    assert review(other, line, "--fair") == review(start, line, "--fair")


def test_a_review_has_the_decisions_and_the_point_of_no_return(review):
    found = review(FORK, BLUNDER, "--json")
    [decision] = found.pop("decisions")
    assert replay(FORK, parse_line(decision.pop("better"))).won
    assert decision == {
        "after": 0,
        "played": BLUNDER,
        "cost": 1,
        "reason": "Every card was in view, and the better line wins the game.",
    }
    assert found == {"accuracy": 0, "last_winnable": 0, "first_lost": 1}


def test_people_get_the_table_the_lines_the_cost_and_the_reason(review):
    text = review(FORK, BLUNDER)
    for part in (
        "before move 1",
        "Q♠",
        "Played   9-10",
        "100% instead of 0%",
        "move 1 lost the game",
    ):
        assert part in text


def test_an_empty_line_is_reviewed_under_the_games_own_rule(review):
    usual = review(LOST_BY_THE_USUAL_RULE, "", "--json")
    assert usual == {"decisions": [], "accuracy": 1, "last_winnable": None, "first_lost": 0}
    house = review(LOST_BY_THE_USUAL_RULE, "", "--deal-on-empty")
    assert "no move was made" in house and "never lost" in house


def test_an_illegal_line_gets_the_moves_number(capsys):
    assert main(["review", "1s-7", "--line", "D D D D D D"]) == 2
    printed = capsys.readouterr()
    assert not printed.out and "move 6 (D) is illegal" in printed.err
