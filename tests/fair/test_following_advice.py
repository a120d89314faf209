"""What holds for both styles of hint: they are legal, they never peek and they never loop."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from spider.fair import plan as planning
from spider.fair.hints import ideas
from spider.formats import to_deal_file
from spider.jobs import run
from spider.moves import parse_line
from spider.position import replay, walk
from spider.shuffles import own_deal
from spider.tools.cli import main
from tests.odd_positions import given_odd_positions
from tests.positions import late_positions, positions, with_unseen_cards_shuffled


def plans(table):
    return run(planning.plan(table))


both_styles = pytest.mark.parametrize("advise", [ideas, plans])


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    """Quicker, and a harder test: a search that is cut short is the one that could loop."""
    for suits, tactics in planning.TACTICS.items():
        hurried = tactics._replace(to_turn=25, to_deal=15, to_end=30, last_resort=40)
        monkeypatch.setitem(planning.TACTICS, suits, hurried._replace(rivals=2, to_foresee=2))


def follow(position, advise, moves_at_a_time):
    met = set()
    while advice := advise(position.table):
        assert position.table not in met
        met.add(position.table)
        position = replay(position, advice[0].line[:moves_at_a_time])
    return position


@both_styles
@pytest.mark.parametrize("moves_at_a_time", [1, 2, None])
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_first_hints_take_a_game_through_the_stock_to_a_win_or_a_stop(
    advise, moves_at_a_time, suits
):
    assert not follow(own_deal(suits, moves_at_a_time or 3), advise, moves_at_a_time).stock


@both_styles
@given(late_positions(), st.sampled_from([1, None]), st.booleans())
def test_first_hints_never_loop_among_empty_columns(advise, position, moves_at_a_time, house_rule):
    assert not follow(position.with_deal_on_empty(house_rule), advise, moves_at_a_time).stock


@both_styles
@given(positions())
def test_every_idea_is_legal_and_different_and_ends_at_the_first_new_card(advise, position):
    advice = advise(position.table)
    assert len({idea.line for idea in advice}) == len(advice)
    for idea in advice:
        *earlier, _ = walk(position, idea.line)
        assert not any(step.turned for step in earlier)
        assert idea.reason and "{" not in idea.reason


@pytest.mark.parametrize("style", [[], ["--plan"]], ids=["hint", "plan"])
@settings(max_examples=25)
@given(position=positions(), seed=st.integers(0, 2**32))
def test_shuffling_the_unseen_cards_changes_no_answer(capsys, tmp_path, style, position, seed):
    """The command is handed every card, so this is where a peek could happen."""
    twin = with_unseen_cards_shuffled(position, seed)
    assume(twin != position)
    file, answers = tmp_path / "deal.json", []
    for cards in (position, twin):
        file.write_text(json.dumps(to_deal_file(cards)))
        assert main(["hint", str(file), "--json", *style]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    assert answers[0] == answers[1]


@given_odd_positions
def test_plan_takes_any_legal_deal_file_through_the_stock(position):
    moves_at_a_time = 1 if len(position.table.finished) > 4 else None  # to keep the test short
    assert not follow(position, plans, moves_at_a_time).stock


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_plans_first_moves_end_under_the_house_rule_too(suits):
    assert not follow(own_deal(suits, 4).with_deal_on_empty(), plans, 1).stock


@pytest.mark.parametrize("suits", [1, 2, 4])
@pytest.mark.parametrize("moves_seen", [0, 40])
def test_autoplay_makes_the_same_moves_up_to_the_first_card_that_differs(
    capsys, tmp_path, suits, moves_seen
):
    def played(position):
        (file := tmp_path / "deal.json").write_text(json.dumps(to_deal_file(position)))
        assert main(["autoplay", str(file), "--json"]) == 0
        return list(walk(position, parse_line(json.loads(capsys.readouterr().out)["line"])))

    start = own_deal(suits, 7)
    if moves_seen:
        start = played(start)[moves_seen].position
    steps = zip(played(start), played(with_unseen_cards_shuffled(start, 1)), strict=False)
    for step, shuffled_step in steps:
        assert step.move == shuffled_step.move
        if step.position.table != shuffled_step.position.table:
            return
    pytest.fail("the shuffle changed no card")
