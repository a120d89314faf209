"""Playing with the mouse, a finger and the keys."""

import re

from playwright.sync_api import expect

from spider.moves import parse_line
from spider.position import replay, walk
from tests.browser.player import BANK, PHONE, stored_line
from tests.positions import SITUATIONS, build, random_line, run_of

THREE_PARENTS = build("2S | 7S", "8H", "8S", "-", "4H", stock=1)


def after(position, line):
    return replay(position, parse_line(line))


def test_a_four_suit_bank_deal_is_won_by_dragging(visit):
    deal = BANK.free(4)[0]
    player, line = visit(deal, reduced_motion="no-preference"), stored_line(deal)
    for step in walk(deal.opening(), line):
        player.move(step.move)
        player.shows(step.position)
    assert (player.state, player.figure("moves")) == ("won", len(line))
    expect(player.dialog).to_contain_text("Clean win")


def test_the_page_shows_what_the_engine_holds_through_undo_redo_restart_and_reload(visit):
    deal = BANK.free(2)[0]
    player, line = visit(deal), random_line(deal.opening(), seed=3, length=20)
    player.play(line)
    player.press("Undo", "Undo", "Undo", "Redo")
    player.shows(replay(deal.opening(), line[:-2]))
    score = player.figure("score")

    player.reload()
    player.shows(replay(deal.opening(), line[:-2]))
    assert [player.figure(name) for name in ("moves", "undos", "score")] == [21, 3, score]
    player.press("Redo", "Redo")
    player.shows(replay(deal.opening(), line))
    player.press("Restart")
    player.shows(deal.opening())
    player.press("Redo")
    player.shows(replay(deal.opening(), line[:1]))
    assert (player.figure("moves"), player.deal) == (24, deal)


def test_the_game_comes_back_with_the_server_stopped(visit, host):
    player = visit(url=host.url, service_workers="allow")
    player.press("Deal")
    columns = player.columns()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.stop()
    player.reload()
    assert player.columns() == columns


def test_taps_cycle_for_two_and_a_half_seconds_and_a_double_click_moves_one_card(visit):
    player = visit(THREE_PARENTS, **PHONE)
    player.stop_time()
    for column, line in ((1, "1-3"), (3, "1-2"), (2, "1-4"), (4, "1-3")):
        player.wait(2.4)
        player.page.touchscreen.tap(*player.spot(column))
        player.shows(after(THREE_PARENTS, line))
    assert (player.figure("moves"), player.figure("undos")) == (1, 0)
    player.wait(2.6)
    player.click(3)
    assert player.figure("moves") == 2

    stacked = build("4H 7S", "8S", "5H")
    player.follow(stacked)
    player.page.mouse.dblclick(*player.spot(1))
    player.shows(after(stacked, "1-2"))


def test_select_then_place(visit):
    player = visit(THREE_PARENTS)
    player.press("More", "Settings", "Select, then place", "Close")
    player.stop_time()
    player.click(1)
    assert player.marked("held") == ["7S"]
    player.wait(1)
    player.click(1)
    assert player.marked("held") == []
    player.wait(1)
    player.click(1)
    player.click(2)
    player.shows(after(THREE_PARENTS, "1-2"))
    player.wait(1)
    player.page.mouse.dblclick(*player.spot(2))
    player.shows(after(THREE_PARENTS, "1-2 2-3"))


def test_a_finger_drags_and_no_interruption_loses_a_card(visit):
    player = visit(THREE_PARENTS, **PHONE)
    start, (x, y) = player.spot(1), player.spot(2)
    card = player.page.locator("#board [data-column='1'][data-row='2']")
    resting = card.bounding_box()["y"]

    def lift():
        player.touch("Start", start)
        player.touch("Move", (x, start[1] + 100))
        expect(player.page.locator("#hand [data-card]")).to_have_count(1)

    lift()
    assert abs(card.bounding_box()["y"] - (resting + 100 - 28)) < 1
    assert (player.marked("aimed"), player.marked("target")) == (["8H"], ["8S"])
    player.touch("Cancel")
    lift()
    player.touch("Start", (x, start[1] + 100), (300, 400))
    player.touch("End")
    lift()
    player.page.set_viewport_size({"width": 844, "height": 390})
    expect(player.page.locator("#hand [data-card]")).to_have_count(0)
    player.touch("End")
    player.shows(THREE_PARENTS)

    x, y = player.spot(2)
    player.touch("Start", player.spot(1))
    player.touch("Move", (x - 20, y + 150))  # off to one side, and well below the cards
    player.touch("End")
    player.shows(after(THREE_PARENTS, "1-2"))


def test_every_key(visit):
    table = build("2S | 7S 6S", "8H", "7H", stock=1)
    player = visit(table)
    player.keys("Tab")
    expect(player.page.locator("#board")).to_be_focused()
    expect(player.page.locator(".outline.cursor")).to_be_visible()
    player.keys("ArrowLeft", "ArrowRight", "ArrowDown", "Enter")
    player.shows(after(table, "1-3"))
    for undo, redo in (("u", "y"), ("Shift+Z", "Control+y"), ("Control+z", "Meta+Shift+Z")):
        player.keys(undo)
        player.shows(table)
        player.keys(redo)
        player.shows(after(table, "1-3"))
    player.keys("u", "ArrowDown", "ArrowUp", "Space", "Escape")
    assert (player.marked("held"), player.figure("undos")) == ([], 4)
    player.keys("Space", "ArrowRight", "Space", "D", "Alt+u")
    player.shows(after(table, "1-2x2 D"))

    player.keys("?")
    expect(player.dialog).to_contain_text("Pick up, or put down")
    player.keys("Escape")
    expect(player.page.locator("#board")).to_be_focused()
    player.keys("Escape")
    player.shows(after(table, "1-2x2 D"))
    player.page.wait_for_timeout(1000)
    player.keys("Escape")
    player.shows(table)
    expect(player.status).to_contain_text("Undo takes the Restart back")
    player.keys("h")
    assert player.marked("hint")
    player.keys("n")
    assert player.deal in BANK.free(1)
    assert player.page.evaluate(
        """document.getElementById("board").dispatchEvent(new KeyboardEvent("keydown",
           { key: "d", ctrlKey: true, bubbles: true, cancelable: true }))"""
    )


def test_each_refusal_says_why_and_marks_what_is_at_fault(visit):
    player = visit(build("9H 8S", "4H", "KS", "-", stock=1))
    player.click(1, 2)
    expect(player.status).to_contain_text("Mixed suits")
    assert player.marked("fault") == ["8S", "9H"]
    player.drag(player.spot(1), player.spot(2))
    expect(player.status).to_contain_text("Wrong rank")
    assert player.marked("fault") == ["4H", "8S"]
    player.click(3)
    expect(player.status).to_contain_text("No column takes")
    player.press("Deal")
    expect(player.status).to_contain_text("Fill the empty column")
    expect(player.page.locator("[data-slot='4']")).to_have_class(re.compile("fault"))
    player.play("1-4 D D")
    expect(player.status).to_contain_text("No deals left")


def test_runs_finished_by_a_deal_leave_and_an_empty_table_is_a_win(visit):
    case = SITUATIONS[0]
    player = visit(case["position"])
    player.press("Deal")
    player.shows(after(case["position"], "D"))
    assert player.columns()[:2] == [["9S"], []]

    player.follow(build(run_of("S", 13, 2), "AS", *"--------"))
    player.click(2)
    assert (player.columns(), player.state) == ([[]] * 10, "won")


def test_the_new_game_sheet_never_repeats_and_the_choice_holds(visit):
    player = visit()
    assert player.deal in BANK.free(1)
    player.press("More", "New game", "Four suits", "Start")
    deals = {player.deal}
    for _ in range(2):
        player.press("More", "New game", "Start")
        deals.add(player.deal)
    assert len(deals) == 3
    assert deals <= set(BANK.free(4))
    player.reload()
    player.shows(player.deal.opening())
    assert player.deal in deals


def test_a_tap_that_skips_the_celebration_presses_nothing_in_the_result(visit):
    table = build(run_of("S", 13, 2), "AS", *"--------")
    player = visit(table, **PHONE)
    player.click(2)
    close = player.button("Close").bounding_box()
    player.press("Replay as practice")
    player.page.emulate_media(reduced_motion="no-preference")
    player.stop_time()
    player.wait(1)
    player.click(2)
    player.page.touchscreen.tap(close["x"] + 20, close["y"] + 20)
    expect(player.dialog).to_contain_text("You won")


def test_a_control_acts_once_for_a_tap_and_not_for_a_finger_that_slides_off(visit):
    deal = BANK.free(1)[0]
    player = visit(deal, **PHONE)
    player.keys("d")
    player.button("Deal").tap()
    player.shows(after(deal.opening(), "D D"))

    box = player.button("Undo").bounding_box()
    x, y = box["x"] + 20, box["y"] + 20
    player.touch("Start", (x, y))
    player.touch("Move", (x, y - 80))
    player.touch("End")
    player.button("Undo").tap()
    player.shows(after(deal.opening(), "D"))

    player.button("More").tap()
    expect(player.dialog).to_contain_text("Settings")
    assert (player.figure("moves"), player.figure("undos")) == (2, 1)


def test_a_small_card_keeps_its_picture_until_the_card_that_covers_it_lands(visit):
    player = visit(THREE_PARENTS, **PHONE, reduced_motion="no-preference")
    parent = "#board [data-card='8S']"
    move_and_look = """parent => {
      const board = document.getElementById("board");
      for (const key of ["1", "Enter"])
        board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return getComputedStyle(document.querySelector(`${parent} .lower`)).display;
    }"""
    assert player.page.evaluate(move_and_look, parent) != "none"
    player.shows(after(THREE_PARENTS, "1-3"))
    expect(player.page.locator(f"{parent} .lower")).to_be_hidden()


def test_a_control_acts_while_another_finger_leaves_the_felt(visit):
    player = visit(**PHONE)
    box = player.button("Deal").bounding_box()
    felt, stock = (200, 500), (box["x"] + 20, box["y"] + 20)
    player.touch("Start", felt)
    player.touch("Start", felt, stock)
    player.touch("End", felt)
    player.touch("End")
    assert player.figure("moves") == 1
