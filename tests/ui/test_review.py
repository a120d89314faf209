"""The review of decisions, and trying one again."""

from random import Random

import pytest

from spider.fair.brink import brink_of
from spider.moves import DEAL, Shift, parse_line
from spider.play.links import make_fragment
from spider.play.reviews import ReviewShelf
from spider.position import replay
from spider.requests import from_wire
from spider.review.reasons import Explanation, Fault
from spider.review.requests import ReviewDecisions
from spider.review.results import ChartPoint, GameReview, Mistake, Scrutiny
from spider.review.stored import format_review
from spider.rules import legal_moves
from tests.coach.samples import BLUNDER, FORK, there_and_back
from tests.play.devices import WINS
from tests.positions import with_unseen_cards_shuffled
from tests.ui.tab import Tab, nodes
from tests.ui.teacher import GAME, better_at, lost, reviewed, shown, slowly
from tests.ui.teacher import judged as judged
from ui.board.layout import Point
from ui.board.motion import changes
from ui.kit.markup import to_html
from ui.state.intents import Do, OpenPractice

OPENING = GAME.opening()
BETTER = better_at(OPENING.table)
MISFITS = (
    GameReview((ChartPoint(7, 0.5, 0.5, Scrutiny.GLANCED),), done=True),
    GameReview((), (Mistake(0, (DEAL,), (Shift(0, 0),), 0, 1, Explanation(Fault.OTHER)),), True),
)
stand_in = pytest.mark.usefixtures("judged")


def on_board(tab):
    return tab.scene.stage.table


def face_down(tab):
    return sum(view.card is None for column in tab.scene.columns for view in column.cards)


def test_a_thrown_away_win_is_named_and_can_be_put_right():
    tab = reviewed(BLUNDER, start=FORK)
    assert "Move 1: " in shown(tab)
    better = tab.panel._comparison.fork.better
    tab.press("Try it again")
    tab.play(BLUNDER)
    tab.work()
    assert "There is a better way." in shown(tab)
    tab.press("Try again")
    tab.play(better)
    tab.work()
    assert "That’s right!" in shown(tab)


@stand_in
def test_it_opens_with_the_costliest_of_three_decisions_at_most():
    tab = lost("D D D D")
    tab.work()
    assert shown(tab).startswith("Game overMove 4 cut your chances from 60% to 47%")
    tab.press("Review")
    assert on_board(tab) == replay(OPENING, parse_line("D D D")).table
    headlines = []
    while tab.has("Try it again"):
        headlines.append(shown(tab).partition("Move ")[2][0])
        tab.press("Next")
    assert headlines == ["4", "3", "2"]
    assert "% accuracy" in shown(tab) and tab.has("Point of no return")


@stand_in
def test_both_lines_are_drawn_and_stepped_through_and_the_new_card_stays_down():
    tab = reviewed()
    stage = tab.scene.stage
    assert (stage.stock_look, [arrow.shift for arrow in stage.arrows]) == ("played", [*BETTER])
    tab.press("Better ")
    assert on_board(tab) == brink_of(OPENING.table, BETTER).table
    assert "A card turns over in column" in shown(tab) and face_down(tab) == 44
    tab.keys("ArrowLeft")
    assert tab.scene.stage == stage


@stand_in
def test_a_game_with_no_mistake_is_well_played_and_a_win_has_no_point_of_no_return():
    tab = Tab(replay(OPENING, WINS[GAME][:-3]))
    tab.play(WINS[GAME][-3:])
    tab.wait(5)
    tab.press("Review")
    tab.work()
    assert "Well played" in shown(tab) and not tab.has("Point of no return")


@stand_in
def test_the_chart_tells_a_decision_from_the_luck_after_it_in_words_too():
    tab = reviewed("D D")
    tab.press("The whole game")
    tab.keys("Home")
    slider = next(n for n in nodes(tab.page.bottom) if n.attributes.get("type") == "range")
    said = "Move 1: your play took 60% to 50%. Good luck then made it 60%."
    assert slider.attributes["aria-valuetext"] == said and on_board(tab) == OPENING.table
    assert "Your play: −21 Luck: +21" in shown(tab)


def test_findings_show_as_they_come_and_a_reload_carries_on_where_it_was(judged):
    tab = slowly(lost("D D D"))
    tab.press("Review")
    assert "Reviewing the game…" in shown(tab)
    tab.work(until=lambda: len(judged) == 2)
    assert "Move 1: 60%" in shown(tab)

    again = Tab(device=tab.device)
    again.press("Review")
    again.work()
    assert judged == [0, 1, 2, 3]
    last = Tab(device=tab.device)
    last.press("Review")
    assert "Move 3: 60%" in shown(last) and not last.host.workers


def test_a_decision_that_is_being_read_stays_and_next_leads_to_costlier_ones_found_since(judged):
    tab = slowly(lost("D D D"))
    tab.press("Review")
    tab.work()
    numbers = []
    while tab.has("Next"):
        numbers.append(shown(tab).partition("Move ")[2][0])
        tab.press("Next")
    assert numbers == ["1", "3", "2"]


def test_leaving_stops_it_and_so_does_another_game(judged):
    tab = slowly(lost("D D D"))
    tab.press("Review", "Close")
    tab.work()
    other = slowly(lost("D D D"))
    other.press("New game")
    other.work()
    assert judged == []


@pytest.mark.parametrize("text", ["", "9;done;", *map(format_review, MISFITS)])
def test_a_stored_review_that_does_not_fit_is_worked_out_again(text, judged):
    device = lost().device
    ReviewShelf(device.tab().vault, OPENING, (DEAL,)).write(text)
    tab = Tab(device=device)
    tab.press("Review")
    tab.work()
    assert judged == [0, 1] and "Move 1: 60%" in shown(tab)


@stand_in
def test_a_review_that_fails_says_so_and_can_be_taken_up(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(ReviewDecisions, "run", lambda _: 1 / 0)
        tab = reviewed()
    tab.press("Carry on")
    tab.work()
    assert "Move 1: 60%" in shown(tab)


@stand_in
def test_hidden_cards_show_only_when_asked_for_and_never_for_a_deal_in_play():
    tab = reviewed()
    assert face_down(tab) == 44
    tab.press("Show the hidden cards")
    assert [tuple(view.card for view in c.cards) for c in tab.scene.columns] == [*OPENING.columns]

    tab.send(OpenPractice(GAME))
    assert not tab.game.coached
    tab.press("More", "History", "One suit", "Review")
    assert tab.game.coached and not tab.has("Show the hidden cards")


@stand_in
def test_neither_the_page_nor_the_worker_learns_of_a_card_that_was_not_seen():
    def everything(position):
        tab = Tab(position)
        tab.play(there_and_back(position))
        tab.app.play.give_up(tab.game)
        tab.draw()
        tab.press("Review")
        tab.work()
        orders = [from_wire(order) for order in tab.host.workers[0].orders]
        return to_html(tab.page.bottom).replace(str(id(tab.panel)), ""), tab.scene.columns, orders

    position = replay(OPENING, WINS[GAME][:25])
    assert everything(position) == everything(with_unseen_cards_shuffled(position, 1))


@stand_in
def test_a_replay_link_is_reviewed_without_joining_your_mistakes():
    tab = Tab(fragment=(link := make_fragment(GAME, (DEAL,))))
    tab.press("Review")
    tab.work()
    assert "Move 1: 60%" in shown(tab) and tab.host.fragment == link
    assert "exercises" not in tab.device.store.texts


@stand_in
def test_odd_lines_are_reviewed():
    empty = Tab(fragment=make_fragment(GAME, ()))
    empty.press("Review")
    empty.work()
    assert "No moves to review" in shown(empty)

    restarted = Tab(GAME)
    restarted.play("D D")
    restarted.press("Undo", "Redo", "Restart")
    restarted.app.play.give_up(restarted.game)
    restarted.send(Do.SHOW_REVIEW)
    restarted.work()
    assert restarted.has("Costly decision 2")

    begun = WINS[GAME][:25]
    long = Tab(fragment=make_fragment(GAME, begun + there_and_back(replay(OPENING, begun)) * 1000))
    long.press("Review")
    long.work()
    long.press("The whole game")
    long.keys("End")
    assert "% accuracy" in shown(long)


@stand_in
def test_trying_again_hides_the_answer_and_is_judged_before_the_new_cards_show():
    tab = reviewed()
    game, stored = tab.game, dict(tab.device.store.texts)
    tab.press("Try it again")
    assert not tab.scene.stage.arrows and "%" not in shown(tab)
    tab.press("Deal")
    tab.work()
    assert on_board(tab) == OPENING.table
    assert "There is a better way. That leaves 50%, and 60% is possible." in shown(tab)

    tab.press("Try again")
    other = next(move for move in legal_moves(OPENING.table) if move not in BETTER)
    tab.play((other,))
    assert face_down(tab) == 44 and "Turned over" not in tab.status
    tab.work()
    assert "That’s right!" in shown(tab)
    tab.press("Next")
    assert "% accuracy" in shown(tab)
    assert (tab.game, tab.device.store.texts) == (game, stored)


@stand_in
def test_a_judged_try_takes_no_more_moves_until_it_is_undone():
    tab = reviewed()
    tab.press("Try it again")
    tab.play(BETTER)
    brink = on_board(tab)
    for column in range(1, 11):
        tab.tap(column)
        tab.drag(tab.spot(column), tab.spot(column % 10 + 1))
        tab.keys(str(column % 10), "s", "ArrowUp", "Enter", "d")
    assert on_board(tab) == brink
    tab.press("Undo")
    tab.work()
    assert on_board(tab) == OPENING.table and "Find the best way." in shown(tab)


@stand_in
def test_the_answer_to_a_wrong_try_is_shown_beside_it():
    tab = reviewed()
    tab.press("Try it again", "Deal")
    tab.work()
    tab.press("Show the answer")
    assert tab.has("Your try") and [arrow.shift for arrow in tab.scene.stage.arrows] == [*BETTER]
    tab.press("Close")
    assert "Move 1: 60%" in shown(tab)


@stand_in
@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_presses_breaks_a_review_or_touches_the_game(seed):
    random, tab = Random(seed), Tab(GAME, move_in_steps=True)
    tab.app.play.move((*WINS[GAME][: 30 * seed], DEAL) if seed < 2 else (DEAL,) * 5)
    tab.app.play.give_up(tab.game)
    game, keys = tab.game, ["ArrowLeft", "ArrowRight", "ArrowUp", "End", "Enter", "3", "u", "y"]
    for _ in range(150):
        before = tab.scene
        if tab.panel is None or tab.has("Stop"):
            tab.send(Do.SHOW_REVIEW)
        random.choice(
            (
                lambda: random.choice(tab.buttons())[1](),
                lambda: tab.keys(random.choice(keys)),
                lambda: tab.tap_at(Point(random.uniform(0, 390), random.uniform(0, 150))),
                tab.work,
            )
        )()
        tab.draw()
        changes(before, tab.scene)
    assert tab.game == game
