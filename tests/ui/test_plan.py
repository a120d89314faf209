"""Plan on the page: one tap away, and thinking on the player's time."""

import pytest

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.fair.plan import advise
from spider.jobs import run
from spider.play.settings import HintStyle
from spider.requests import from_wire
from tests.positions import build
from tests.ui.tab import Tab
from ui.features.hints.wording import describe_chance

DEAL = DealId(1, 1)
# The 9 and the 8 reach the 10 only by way of the gap.
THREE_MOVES = build("2S | 9H 8S", "TS", "-", "KH", "KH", "KD", "KD", "KC", "KC", "KS")


def arrow(tab):
    (drawn,) = tab.scene.stage.arrows
    return drawn.shift


def thinking(tab):
    return tab.host.workers[-1].runner.busy


def asked_about(tab):
    orders = map(from_wire, tab.host.workers[-1].orders)
    return [order.request.table for order in orders if type(order.request).__name__ == "PlanAhead"]


@pytest.fixture
def planned():
    """A game in which Plan has been used, and its line played."""
    tab = Tab(DEAL)
    tab.press("Hint", "Plan")
    tab.work()
    while tab.scene.stage.arrows:
        tab.play([arrow(tab)])
    return tab


def test_a_hint_names_its_move_and_its_reason():
    tab = Tab(build("2S | 7H", "8H"))
    tab.press("Hint")
    assert tab.status.startswith("7♥ on 8♥: turns a card")


def test_every_hint_offers_plan_which_costs_no_second_hint():
    tab = Tab(DEAL)
    tab.press("Hint", "Plan")
    tab.work()
    (best, *_), chance = run(advise(tab.table))
    assert (arrow(tab), tab.game.hints, tab.has("Plan")) == (best.line[0], 1, False)
    assert best.reason in tab.status
    assert describe_chance(chance) in tab.status


@pytest.mark.parametrize(("chance", "shown"), [(0.02, 0), (0.424, 40), (0.426, 45), (0.98, 100)])
def test_chances_are_shown_to_the_nearest_five_percent(chance, shown):
    assert describe_chance(chance) == f"Chances {shown}%"


def test_while_plan_thinks_the_first_hint_is_on_show_and_the_board_is_live():
    tab = Tab(DEAL, hint_style=HintStyle.PLAN)
    tab.press("Hint")
    assert (arrow(tab), "Looking ahead" in tab.status) == (ideas(tab.table)[0].line[0], True)
    tab.press("Deal")
    tab.work()
    assert (tab.line, tab.scene.stage.arrows, tab.game.hints) == ("D", (), 1)


def test_plan_does_not_think_before_it_has_been_used_in_the_game(planned):
    planned.work()
    planned.follow("#daily")
    planned.press("Deal")
    assert planned.table not in asked_about(planned)


def test_once_used_plan_thinks_ahead_at_no_cost_and_answers_at_once(planned):
    assert thinking(planned)
    planned.work()
    assert (planned.game.hints, planned.scene.stage.arrows) == (1, ())
    planned.press("Hint", "Plan")
    assert "Looking ahead" not in planned.status
    assert asked_about(planned).count(planned.table) == 1


def test_plan_never_thinks_while_the_page_is_hidden(planned):
    planned.app.set_visible(False)
    planned.draw()
    assert not thinking(planned)
    planned.app.set_visible(True)
    planned.draw()
    assert thinking(planned)


def test_undo_needs_no_new_search(planned):
    planned.work()
    planned.press("Deal", "Undo")
    assert not thinking(planned)


def test_in_the_middle_of_a_plan_the_hint_button_shows_the_rest_at_once():
    tab = Tab(THREE_MOVES, hint_style=HintStyle.PLAN)
    tab.press("Hint")
    tab.work()
    tab.play([arrow(tab)])
    tab.press("Hint")
    assert (str(arrow(tab)), "Looking ahead" in tab.status) == ("1-2", False)


def test_without_a_worker_plan_falls_back_on_a_plain_hint_and_stops_asking():
    tab = Tab(DEAL, hint_style=HintStyle.PLAN)
    tab.press("Hint")
    while "Looking ahead" in tab.status:
        tab.host.workers[-1].fail()
        tab.draw()
    workers = len(tab.host.workers)
    tab.wait(5)
    assert (arrow(tab), len(tab.host.workers)) == (ideas(tab.table)[0].line[0], workers)
