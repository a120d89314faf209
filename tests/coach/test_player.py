"""The player: solutions, replay links and the review."""

import pytest

from spider.deal_ids import DealId
from spider.moves import LONGEST_LINE, parse_line
from spider.play.game import Mode
from spider.play.links import make_fragment, parse_fragment
from spider.position import replay
from spider.solver.findings import Findings
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import WINS
from tests.positions import build
from tests.ui.tab import Tab, nodes, text_of
from ui.features.coach.player import SECONDS_A_MOVE
from ui.features.coach.wording import summarise
from ui.state.intents import Do, Solve

DEAL, OTHER = DealId(1, 1), DealId(2, 1)


def panel(tab):
    return text_of(tab.page.bottom)


def slider(tab):
    return next(n for n in nodes(tab.page.bottom) if n.attributes.get("type") == "range")


def after(deal, moves):
    return replay(deal.opening(), WINS[deal][:moves]).table


def watching():
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:2])
    tab.press("More", "Can I still win?", "Watch the solution")
    return tab


def reviewed():
    tab = Tab(FORK)
    tab.play(BLUNDER)
    tab.press("More", "End game", "End game", "Review", "Point of no return")
    tab.work()
    return tab


def test_watching_to_the_end_moves_no_card_and_records_no_win():
    tab = watching()
    game = tab.game
    tab.wait(SECONDS_A_MOVE * len(WINS[DEAL]))
    assert tab.scene.stage.table.won
    assert not tab.has("Try from here")
    tab.keys("Escape")
    assert tab.scene.stage.table == game.position.table
    assert (tab.game.line, tab.game.outcome, tab.game.coached) == (game.line, None, True)
    assert tab.session.records(1).played == 0


def test_it_pauses_steps_scrubs_and_speeds_up():
    tab = watching()
    tab.press("Pause")
    tab.wait(5)
    assert tab.scene.stage.table == after(DEAL, 2)
    tab.press("Next move", "Next move", "Previous move")
    assert tab.scene.stage.table == after(DEAL, 3)
    slider(tab).on_input("20")
    tab.press("Speed", "Play")
    tab.wait(SECONDS_A_MOVE * 2.1)
    assert tab.scene.stage.table == after(DEAL, 26)
    tab.keys("Home", "ArrowLeft", "ArrowRight")
    assert tab.scene.stage.table == after(DEAL, 3)
    assert "Move 1 of" in tab.status


def test_a_copied_link_replays_from_the_opening():
    tab = watching()
    tab.press("Copy replay link")
    link = parse_fragment(tab.host.shared[0].partition("#")[2])
    assert (link.deal, link.replay.line) == (DEAL, WINS[DEAL])


def test_a_link_that_cannot_be_copied_is_shown():
    tab = watching()
    tab.host.copy = lambda _text, done: done("failed")
    tab.press("Copy replay link")
    assert "#deal=1s-1&" in text_of(tab.page.dialog)


def test_a_replay_link_leaves_the_game_alone():
    tab = Tab(DEAL)
    tab.play(WINS[DEAL][:2])
    game = tab.game
    tab.follow(make_fragment(OTHER, WINS[OTHER]))
    tab.keys("End", "d", "u")
    assert tab.scene.stage.table.won
    tab.press("Close")
    assert (tab.game, tab.host.fragment) == (game, "#deal=1s-1")


def test_a_link_cut_short_plays_as_far_as_it_goes_and_says_so_after_a_reload_too():
    tab = Tab(fragment=make_fragment(OTHER, WINS[OTHER])[:80])
    for opened in (tab, Tab(fragment=tab.host.fragment)):
        moves = int(slider(opened).attributes["max"])
        assert f"cut short. It plays as far as it goes: {moves} moves" in panel(opened)
        opened.press("To the end")
        assert opened.scene.stage.table == after(OTHER, moves)


def test_a_link_with_no_moves_left_still_opens():
    tab = Tab(fragment="#deal=2s-1&moves=90&line=")
    tab.press("Play", "Next move", "To the end")
    assert tab.scene.stage.table == OTHER.opening().table


def test_reviewing_a_link_to_the_deal_in_play_counts_as_a_hint():
    tab = Tab(DEAL)
    tab.follow(make_fragment(DEAL, WINS[DEAL][:4]))
    assert not tab.game.coached
    tab.press("Review")
    assert tab.game.coached


def test_the_review_draws_the_move_played_beside_one_that_wins():
    tab = reviewed()
    arrows = {arrow.look: arrow.shift for arrow in tab.scene.stage.arrows}
    assert tab.scene.stage.table == FORK.table
    assert str(arrows["played"]) == BLUNDER != str(arrows["hint"])
    assert "Move 1 lost the game" in tab.status
    assert "could be seen" in panel(tab)
    assert slider(tab).attributes["aria-valuetext"] == "Move 0 of 1, winnable"
    assert not tab.game.coached


def test_the_review_leads_to_the_win_and_back_and_into_practice():
    tab = reviewed()
    better = next(arrow.shift for arrow in tab.scene.stage.arrows if arrow.look == "hint")
    tab.press("Watch the win", "Pause")
    assert tab.scene.stage.arrows[0].shift == better
    tab.press("Back to the review", "To the end", "Turning point", "Try from here")
    assert (tab.game.mode, tab.game.position, tab.game.outcome) == (Mode.PRACTICE, FORK, None)


def test_a_review_can_be_stopped_and_carried_on():
    tab = Tab(FORK)
    tab.play(BLUNDER)
    tab.press("More", "End game", "End game", "Review", "Point of no return", "Stop")
    tab.work()
    assert "No winnable position found yet" in panel(tab)
    tab.press("Search longer")
    tab.work()
    assert "Move 1 lost the game" in panel(tab)


@pytest.mark.parametrize("found", [Findings(9, 3, 5), Findings(9, 3), Findings(9, None, 5)])
def test_no_move_is_called_losing_without_proof(found):
    assert "lost the game" not in " ".join(summarise(found, won=False))


@pytest.mark.parametrize(
    ("line", "said"), [("", "A win in"), (BLUNDER, "A complete search found no way to win")]
)
def test_a_brought_deal_is_solved_apart_from_the_game(line, said):
    tab = Tab(DEAL)
    tab.send(Solve(replay(FORK, parse_line(line))))
    tab.work()
    assert said in panel(tab)
    assert not tab.game.coached


def test_try_from_here_has_a_way_back_to_the_review_as_it_was_left():
    tab = reviewed()
    review = tab.panel
    tab.press("Try from here")
    tab.play(BLUNDER)
    tab.press("Back to the review")
    assert (tab.panel, tab.scene.stage.table) == (review, FORK.table)
    tab.keys("Escape")
    assert tab.line == BLUNDER
    tab.follow("#daily")
    assert not tab.has("Back to the review")


def test_the_coach_answers_after_more_moves_than_a_typed_line_may_have():
    tab = Tab(build("8H 7S", "8S"))
    tab.session.play(parse_line("1-2 2-1") * (LONGEST_LINE // 2 + 1))
    tab.send(Do.CALL_COACH)
    tab.send(Do.CALL_COACH)
    tab.work()
    assert "could not start" not in tab.status
    assert "this position is lost" in tab.status
