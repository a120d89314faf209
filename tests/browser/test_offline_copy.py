"""What one short visit leaves on the device."""

import json

from playwright.sync_api import expect

from tests.browser.offline import deal_a_row, visit_and_keep, wait_for, worker_wins
from tests.hosting.sites import link_picture

CACHED = """async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map((request) => request.url) : [];
}"""
SCREENS = ("Bring your own deal", "Settings", "How to play", "Daily calendar", "Records")


def needed(site):
    return site.keys() - {"sw.js", link_picture(site)}


def test_every_feature_works_offline_after_one_short_visit(visit, host, site):
    first = visit_and_keep(visit, host.url, start="")
    host.stop()
    assert set(first.page.evaluate(CACHED)) == {host.url + name for name in needed(site)}
    first.page.close()

    player = visit("#daily", url=host.url, context=first.page.context)
    assert deal_a_row(player) == 1
    for screen in SCREENS:
        player.press("More", screen)
        expect(player.dialog.get_by_role("heading").first).not_to_have_text("More")
        while player.dialog.count():
            player.keys("Escape")
    player.press("Undo", "More", "Can I still win?")
    expect(player.page.get_by_text("Show the next move")).to_be_visible()
    assert worker_wins(player.page)
    assert "MIT License" in player.page.evaluate("fetch('licences.txt').then((r) => r.text())")

    manifest = player.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"


def test_a_cache_that_the_browser_has_evicted_is_filled_again(visit, host, site):
    player = visit_and_keep(visit, host.url)
    player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    player.reload()
    assert player.state == "playing"
    wait_for(player.page, f"(await ({CACHED})()).length == {len(needed(site))}")
