import re
from pathlib import Path

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.play.daily import daily_deal
from tests.browser.player import BANK
from tests.browser.seeding import (
    all_but_win,
    figures,
    new_device,
    records,
    stored,
    win,
    win_on_the_page,
)
from tests.play.devices import CHRISTMAS, SAMPLES
from tests.play.test_storage import VERSION_1

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
NOTE_PERSIST = (
    "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
)


def notices(player):
    return player.page.locator("#notices")


def download(player, button):
    with player.page.expect_download() as started:
        player.press(button)
    return Path(started.value.path()).read_bytes()


def choose_backup(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import a backup")
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_the_clock_stands_still_in_a_hidden_tab_and_a_closed_page(arrive):
    player = arrive(new_device())
    clock = player.page.clock
    clock.fast_forward("01:00:00")
    player.play("D")
    clock.fast_forward("20:00")
    player.page.evaluate(SET_HIDDEN, True)
    clock.fast_forward("01:00:00")
    player.page.evaluate(SET_HIDDEN, False)
    clock.fast_forward("10:00")
    address = player.page.url
    player.page.goto("about:blank")
    clock.fast_forward("01:00:00")
    player.page.goto(address)
    player.wait_for("playing")
    expect(player.page.locator("#clock")).to_have_text(re.compile(r"^3\d:\d\d$"))


def test_a_loss_can_be_taken_back_and_closing_the_page_in_time_leaves_exactly_one(arrive, visit):
    player = arrive(new_device())
    player.play("D")
    deal, page = player.deal, player.page
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    player.press("More", "New game", "Start", "New game", "Take it back")
    assert (player.deal, records(player, "1 suit", "Played")) == (deal, ("0",))
    player.press("More", "New game", "Start", "New game")
    expect(player.button("Take it back")).to_be_visible()
    page.close()
    page.context.clock.resume()
    player = visit(context=page.context)
    assert player.deal != deal
    assert records(player, "1 suit", "Played", "Win %") == ("1", "0")


def test_two_tabs_finish_games_and_each_is_counted_once(arrive, visit):
    device = new_device()
    session = device.tab()
    session.open_daily()
    last_of_daily = all_but_win(session)
    session.new_game()
    last_of_free = all_but_win(session)
    one = arrive(device)
    other = visit(context=one.page.context)
    one.play(last_of_free)
    other.wait_for("won")
    other.press("New game")
    expect(one.dialog).to_have_count(0)
    other.press("More", "Today’s daily")
    one.press("Deal", "More", "End game", "End game")
    other.play(last_of_daily)
    other.dialog.wait_for()
    for player in (other, one):
        assert records(player, "1 suit", "Played", "Win %", "Streak") == ("2", "50", "0")
        assert records(player, "Daily", "Played", "Win %", "Streak") == ("1", "100", "1")


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(arrive):
    device = new_device()
    session = device.tab()
    win(session)
    session.archive.forget(*session.archive.identities())  # which would give way, and make room
    session.new_game()
    player = arrive(device)
    before = stored(player)
    player.page.evaluate(FILL_STORAGE)
    player.play("D D D D D")
    player.press("More", "End game", "End game")
    assert records(player, "1 suit", "Played") == ("2",)
    expect(notices(player)).to_contain_text("Storage is full")
    assert all(stored(player)[key] == text for key, text in before.items() if "results" in key)
    player.page.evaluate(
        "Object.keys(localStorage).map(k => isNaN(k) || localStorage.removeItem(k))"
    )
    player.press("New game")
    expect(notices(player)).to_be_empty()
    player.reload()
    assert records(player, "1 suit", "Played") == ("2",)


def test_with_storage_blocked_play_goes_on_and_a_backup_can_be_saved(arrive):
    player = arrive(new_device(), script=BLOCK_STORAGE)
    expect(notices(player)).to_contain_text("Storage is blocked")
    player.play("D D")
    assert b'"entries": "D,D"' in download(player, "Save a backup")
    player.press("Dismiss")
    player.play("D")
    expect(notices(player)).to_be_empty()
    assert player.figure("moves") == 3


def test_cut_mistyped_and_newer_data_is_reported_offered_and_never_overwritten(arrive):
    spoilt = {
        "game.free": VERSION_1["game.free"][:80],
        "settings": VERSION_1["settings"].replace('"suits":1', '"suits":"<b>one</b>"'),
        "deals": VERSION_1["deals"].replace('"version":1', '"version":2'),
        "last": "[" * 200_000,
    }
    player = arrive(new_device(texts=VERSION_1 | spoilt))
    expect(notices(player)).to_contain_text("damaged")
    kept = download(player, "Download").decode()
    assert all(text in kept for text in spoilt.values())
    player.play("D")
    player.press("Dismiss")
    expect(notices(player)).to_contain_text("newer version")
    player.press("Dismiss")
    player.switch("Sound")
    player.reload()
    expect(notices(player)).to_be_empty()
    assert (player.figure("moves"), records(player, "1 suit", "Played")) == (1, ("2",))
    assert spoilt.items() <= stored(player).items()


def test_a_backup_restores_everything_in_a_fresh_browser_and_bad_files_change_nothing(arrive):
    old = arrive(new_device(texts=VERSION_1))
    old.press("More", "Records", "Backup")
    backup = download(old, "Save a backup")

    player = arrive(new_device())
    player.press("More", "Records", "Backup")
    before, sample = stored(player), (SAMPLES / "backup-v1.json").read_bytes()
    for content, cause in (
        (b"name,score\n", "not a Spider backup"),
        (backup[:900], "cut off"),
        (b'{"a":' * 500_000, "deeply nested"),
        (b"[" * 290 + b"]" * 290, "deeply nested"),
        (backup.ljust(10_000_001), "larger than 10 MB"),
        (sample.replace(b'"1s-3"', b'"<img src=x onerror=f()>"'), "“<img src=x onerror=f()>”"),
    ):
        choose_backup(player, content)
        expect(player.dialog.get_by_role("alert")).to_contain_text(cause)
    assert (stored(player), player.page.locator("img").count()) == (before, 0)

    choose_backup(player, backup.decode().replace("\n", "\r\n\t").encode("utf-8-sig"))
    expect(player.dialog).to_contain_text("Records · 1 suit Adds 2 results")
    assert stored(player) == before
    player.press("Import")
    after = stored(player)
    choose_backup(player, backup.decode().encode("utf-16"))
    expect(player.dialog).to_contain_text("nothing new")
    assert {key: text for key, text in stored(player).items() if key != "games.free.1s"} == {
        key: text
        for key, text in after.items()
        if key != "games.free.1s"  # its clock is running
    }
    assert (player.columns(), player.deal) == (old.columns(), DealId(1, 3))
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert records(player, "1 suit", "Played", "Best time") == ("2", "4:00")

    player.follow("#deal=<img src=x onerror=f()>")
    expect(player.status).to_contain_text("<img src=x")
    assert player.page.locator("img").count() == 0


def test_a_result_is_shared_by_sheet_or_clipboard_or_as_text_to_select(arrive):
    permissions = ["clipboard-read", "clipboard-write"]
    player = arrive(new_device(), "#daily", NOTE_PERSIST, permissions=permissions)
    page = player.page
    win_on_the_page(player)
    expect(player.dialog).to_contain_text("Our solver")
    assert (figures(player)["Undos"], page.evaluate("window.asked")) == ("0", True)

    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    player.press("Share")
    text = page.evaluate("window.shared")
    assert text.startswith("Spider daily, 25 December 2026\n")
    assert text.endswith(f"0 undos\n{page.url}") and player.deal == daily_deal(BANK, CHRISTMAS)

    page.evaluate("() => { navigator.share = undefined; }")
    player.press("Share")
    expect(player.dialog).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == text

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    player.press("Share")
    expect(player.dialog.get_by_role("textbox")).to_have_value(text)


def test_every_button_of_a_result_is_in_view_on_the_smallest_screens(arrive):
    device = new_device()
    win(device.tab())
    player = arrive(device)
    for width, height in ((320, 568), (667, 300)):
        player.page.set_viewport_size({"width": width, "height": height})
        for name in ("Review", "Records", "Replay as practice", "Share", "New game"):
            expect(player.button(name)).to_be_in_viewport(ratio=0.99)
