"""The features come once the board is live."""

from urllib.parse import quote

from playwright.sync_api import expect

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.tools.bench.browser import SUB_PATH, wait_until_started
from tests.browser.offline import DEAL, deal_a_row
from tests.browser.player import Player
from tests.hosting.sites import address

FEATURES = "**/features-*.pack"


def test_the_board_plays_without_the_features_and_an_early_press_waits_for_them(
    new_context, host, site, complaints
):
    complaints.expect("404")
    path = SUB_PATH + address(site, "features.pack")
    features = host.files.pop(path)
    page, held = new_context().new_page(), []
    page.route(FEATURES, lambda route: held.append(route))
    with page.expect_request(FEATURES):
        page.goto(host.url + DEAL)
    player = Player(page)
    assert deal_a_row(player) == 1
    player.press("New game")
    expect(player.status).to_have_text("One moment…")

    page.unroute(FEATURES)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert deal_a_row(player) == 2
    host.files[path] = features
    player.press("Try again")
    expect(player.dialog.get_by_role("heading").first).to_have_text("New game")


def test_a_link_that_needs_the_features_shows_no_other_game_first(
    new_context, host, site, complaints
):
    complaints.expect("404")
    path, opening = SUB_PATH + address(site, "features.pack"), DealId(4, 7).opening()
    features = host.files.pop(path)
    page = new_context().new_page()
    page.goto(f"{host.url}#table={quote(to_deal_text(opening))}")
    assert wait_until_started(page) == "failed"
    assert address(site, "features.pack") in page.inner_text("#loading")

    host.files[path] = features
    with page.expect_navigation():
        Player(page).press("Try again")
    assert wait_until_started(page) == "playing"
    Player(page).shows(opening)
