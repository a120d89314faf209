"""Fair help and fresh deals, with the real worker."""

import json

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.moves import parse_line
from spider.position import replay
from tests.browser.player import BANK, PHONE
from tests.positions import STUCK, build, run_of

ALL_FACE_UP = build(run_of("S", 13, 8), "4S 3S", run_of("S", 7, 5), "2S", "AS", *"-----")
WATCH_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  constructor(...what) { super(...what); workers.push(this); }
};
"""


def test_hint_plan_and_a_worker_that_fails(visit, new_context):
    context, deal = new_context(), BANK.free(2)[0]
    context.add_init_script(WATCH_WORKERS)
    player = visit(deal, context=context)
    for idea in ideas(deal.opening().table)[:2]:
        player.press("Hint")
        assert idea.reason in player.status.text_content()
    assert player.marked("hint")

    player.press("More", "Settings", "Plan", "Close", "Hint")
    expect(player.status).to_contain_text("Looking ahead")
    player.page.evaluate("workers[0].dispatchEvent(new ErrorEvent('error', { cancelable: true }))")
    expect(player.page.locator(".arrow")).to_have_count(1)
    expect(player.status).to_contain_text("move")
    assert player.page.evaluate("workers.length") == 2


def test_moving_in_steps_and_the_card_counter(visit):
    table = build("2S | 9H 8S", "TS", "-", stock=1)
    moved = replay(table, parse_line("1-3 1-2 3-2"))
    player = visit(table, **PHONE)
    player.click(1, 2)
    player.press("Do it in 3 steps")
    player.shows(moved)
    player.press("Undo")
    player.switch("Moving in steps")
    player.drag(player.spot(1, 2), player.spot(2))
    player.shows(moved)
    assert player.figure("moves") == 6

    player.switch("Card counter")
    player.reload()
    counts = player.page.locator("#counter td").all_text_contents()
    assert sum(map(int, counts)) == moved.table.face_down + 10
    player.press("Undo")
    player.shows(table)


def test_no_way_forward_offers_undo_restart_and_end_game(visit):
    player = visit(STUCK)
    notice = player.page.locator(".notice")
    for choice, undos in (("Undo", 1), ("Restart", 1)):
        player.play("5-3")
        player.wait_for("stuck")
        player.button(choice, within=notice).click()
        player.shows(STUCK)
        assert player.figure("undos") == undos
    player.wait_for("stuck")
    expect(notice).to_contain_text("No way forward")
    player.button("End game", within=notice).click()
    player.press("End game")
    assert player.state == "lost"


def test_finish_plays_the_game_out_and_closing_the_page_cannot_lose_the_win(visit):
    player = visit(ALL_FACE_UP)
    player.press("Finish")
    player.wait_for("won")
    assert (player.figure("moves"), player.columns()) == (0, [[]] * 10)

    player.follow(replay(ALL_FACE_UP, parse_line("5-4")))
    expect(player.button("Finish")).to_be_visible()
    player.stop_time()
    player.keys("h")
    assert (player.state, any(player.columns())) == ("playing", True)
    context = player.page.context
    player.page.close()
    context.clock.resume()
    assert visit(context=context).state == "won"


def test_a_used_up_bank_gives_way_to_freshly_proved_deals(visit, new_context):
    small = {name: list(numbers[:2]) for name, numbers in BANK.numbers.items()}
    context = new_context(reduced_motion="reduce")
    context.add_init_script(
        f"""let boot;
        Object.defineProperty(window, "spiderBoot", {{
          get: () => boot,
          set(value) {{
            boot = Object.defineProperty(value, "bank", {{
              get: () => {json.dumps(json.dumps(small))}, set() {{}} }});
          }},
        }});"""
    )
    player = visit(context=context)
    met = {player.deal}
    player.keys("n")
    met.add(player.deal)
    assert met == {DealId(1, number) for number in small["1s"]}

    player.keys("n", "?")  # the page answers while the worker starts and searches
    player.keys("Escape")
    player.page.wait_for_url(lambda url: url.partition("#deal=")[2] not in map(str, met))
    player.shows(player.deal.opening())
    expect(player.page.locator("#title")).not_to_contain_text("not yet proved")
