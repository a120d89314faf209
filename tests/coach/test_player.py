"""The player: solutions, replay links and the review."""

import pytest

from spider.deal_ids import DealId
from spider.moves import parse_line
from spider.play.game import Mode
from spider.play.links import make_fragment, parse_fragment
from spider.position import replay
from spider.solver.findings import Findings
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import WINS
from tests.ui.desk import Desk, nodes, text_of
from ui.coach.player import SECONDS_A_MOVE
from ui.coach.wording import summarise

DEAL, OTHER = DealId(1, 1), DealId(2, 1)


def panel(desk):
    return text_of(desk.page.bottom)


def slider(desk):
    return next(n for n in nodes(desk.page.bottom) if n.attributes.get("type") == "range")


def after(deal, moves):
    return replay(deal.opening(), WINS[deal][:moves]).table


def watching():
    desk = Desk(DEAL)
    desk.play(WINS[DEAL][:2])
    desk.press("More", "Can I still win?", "Watch the solution")
    return desk


def reviewed():
    desk = Desk(FORK)
    desk.play(BLUNDER)
    desk.press("More", "End game", "End game", "Review")
    desk.work()
    return desk


def test_watching_to_the_end_moves_no_card_and_records_no_win():
    desk = watching()
    game = desk.game
    desk.wait(SECONDS_A_MOVE * len(WINS[DEAL]))
    assert desk.scene.stage.table.won
    assert not desk.has("Try from here")
    desk.keys("Escape")
    assert desk.scene.stage.table == game.position.table
    assert (desk.game.line, desk.game.outcome, desk.game.coached) == (game.line, None, True)
    assert desk.session.records(1).played == 0


def test_it_pauses_steps_scrubs_and_speeds_up():
    desk = watching()
    desk.press("Pause")
    desk.wait(5)
    assert desk.scene.stage.table == after(DEAL, 2)
    desk.press("Next move", "Next move", "Previous move")
    assert desk.scene.stage.table == after(DEAL, 3)
    slider(desk).on_input("20")
    desk.press("Speed", "Play")
    desk.wait(SECONDS_A_MOVE * 2.1)
    assert desk.scene.stage.table == after(DEAL, 26)
    desk.keys("Home", "ArrowLeft", "ArrowRight")
    assert desk.scene.stage.table == after(DEAL, 3)
    assert "Move 1 of" in desk.status


def test_a_copied_link_replays_from_the_opening():
    desk = watching()
    desk.press("Copy replay link")
    link = parse_fragment(desk.host.shared[0].partition("#")[2])
    assert (link.deal, link.replay.line) == (DEAL, WINS[DEAL])


def test_a_link_that_cannot_be_copied_is_shown():
    desk = watching()
    desk.host.copy = lambda _text, done: done("failed")
    desk.press("Copy replay link")
    assert "#deal=1s-1&" in text_of(desk.page.dialog)


def test_a_replay_link_leaves_the_game_alone():
    desk = Desk(DEAL)
    desk.play(WINS[DEAL][:2])
    game = desk.game
    desk.follow(make_fragment(OTHER, WINS[OTHER]))
    desk.keys("End", "d", "u")
    assert desk.scene.stage.table.won
    desk.press("Close")
    assert (desk.game, desk.host.fragment) == (game, "#deal=1s-1")


def test_a_link_cut_short_plays_as_far_as_it_goes_and_says_so_after_a_reload_too():
    desk = Desk(fragment=make_fragment(OTHER, WINS[OTHER])[:80])
    for opened in (desk, Desk(fragment=desk.host.fragment)):
        moves = int(slider(opened).attributes["max"])
        assert f"cut short. It plays as far as it goes: {moves} moves" in panel(opened)
        opened.press("To the end")
        assert opened.scene.stage.table == after(OTHER, moves)


def test_a_link_with_no_moves_left_still_opens():
    desk = Desk(fragment="#deal=2s-1&moves=90&line=")
    desk.press("Play", "Next move", "To the end")
    assert desk.scene.stage.table == OTHER.opening().table


def test_reviewing_a_link_to_the_deal_in_play_counts_as_a_hint():
    desk = Desk(DEAL)
    desk.follow(make_fragment(DEAL, WINS[DEAL][:4]))
    assert not desk.game.coached
    desk.press("Review")
    assert desk.game.coached


def test_the_review_draws_the_move_played_beside_one_that_wins():
    desk = reviewed()
    arrows = {arrow.look: arrow.shift for arrow in desk.scene.stage.arrows}
    assert desk.scene.stage.table == FORK.table
    assert str(arrows["played"]) == BLUNDER != str(arrows["hint"])
    assert "Move 1 lost the game" in desk.status
    assert "could be seen" in panel(desk)
    assert slider(desk).attributes["aria-valuetext"] == "Move 0 of 1, winnable"
    assert not desk.game.coached


def test_the_review_leads_to_the_win_and_back_and_into_practice():
    desk = reviewed()
    better = next(arrow.shift for arrow in desk.scene.stage.arrows if arrow.look == "hint")
    desk.press("Watch the win", "Pause")
    assert desk.scene.stage.arrows[0].shift == better
    desk.press("Back to the review", "To the end", "Turning point", "Try from here")
    assert (desk.game.mode, desk.game.position, desk.game.outcome) == (Mode.PRACTICE, FORK, None)


def test_a_review_can_be_stopped_and_carried_on():
    desk = Desk(FORK)
    desk.play(BLUNDER)
    desk.press("More", "End game", "End game", "Review", "Stop")
    desk.work()
    assert "No winnable position found yet" in panel(desk)
    desk.press("Search longer")
    desk.work()
    assert "Move 1 lost the game" in panel(desk)


@pytest.mark.parametrize("found", [Findings(9, 3, 5), Findings(9, 3), Findings(9, None, 5)])
def test_no_move_is_called_losing_without_proof(found):
    assert "lost the game" not in " ".join(summarise(found, won=False))


@pytest.mark.parametrize(
    ("line", "said"), [("", "A win in"), (BLUNDER, "A complete search found no way to win")]
)
def test_a_brought_deal_is_solved_apart_from_the_game(line, said):
    desk = Desk(DEAL)
    desk.app.coach.solve(replay(FORK, parse_line(line)))
    desk.work()
    assert said in panel(desk)
    assert not desk.game.coached
