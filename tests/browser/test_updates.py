"""An update arrives whole or not at all, waits to be asked, and keeps what is stored."""

import pytest

from spider.tools.bench.browser import SUB_PATH, wait_until_started
from tests.browser.offline import cache_names, deal_a_row, visit_and_keep, wait_for, worker_wins
from tests.hosting.sites import address, build_data, next_release

# Has the browser look for an update, and gives the state in which the new worker settles.
CHECK = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return registration.waiting ? "waiting" : "dropped";
}"""


@pytest.fixture
def player(visit, host):
    """A game under way, on the first release."""
    playing = visit_and_keep(visit, host.url)
    deal_a_row(playing)
    return playing


def runs(player, site):
    version = "JSON.parse(document.getElementById('build').textContent).version"
    return (player.state, player.page.evaluate(version)) == ("playing", build_data(site)["version"])


def apply_update(player):
    player.page.evaluate("new Promise((offered) => spiderBoot.onUpdate(offered))")
    with player.page.expect_navigation():
        player.page.evaluate("spiderBoot.applyUpdate()")
    wait_until_started(player.page)


def test_an_update_waits_until_asked_keeps_the_game_and_clears_the_old_cache(player, host, site):
    new, table = next_release(), player.columns()
    host.publish(new)
    host.requests.clear()
    assert player.page.evaluate(CHECK) == "waiting"
    assert not any(path.endswith(".wasm") or "stdlib" in path for path in host.requests)

    player.reload()
    assert runs(player, site)
    host.stop()
    apply_update(player)
    assert runs(player, new)
    assert player.columns() == table
    wait_for(player.page, "(await caches.keys()).length == 1")
    assert cache_names(player.page) == [f"spider /{SUB_PATH} {build_data(new)['version']}"]


def test_an_update_that_fails_half_way_changes_nothing_and_a_whole_one_is_offered_between_games(
    player, host, site, complaints
):
    new, table, caches = next_release(), player.columns(), cache_names(player.page)
    complaints.expect("integrity", "Failed to fetch", "404")
    wheel = SUB_PATH + address(new, "spider_solitaire.whl")
    faults = (
        lambda: host.files.pop(wheel),
        lambda: host.files.update({wheel: host.files[wheel][:-9]}),
        lambda: host.files.update({f"{SUB_PATH}index.html": site["index.html"]}),
    )
    for fault in faults:
        host.publish(new)
        fault()
        assert player.page.evaluate(CHECK) == "dropped"
        assert cache_names(player.page) == caches
    host.stop()
    player.reload()
    assert runs(player, site)
    assert player.columns() == table

    host.publish(new)
    host.start()
    assert player.page.evaluate(CHECK) == "waiting"
    deal_a_row(player)
    assert player.button("Update").count() == 0
    player.keys("n")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Update").click()
    wait_until_started(player.page)
    assert runs(player, new)


def test_an_update_taken_in_one_tab_leaves_another_playing(player, visit, host, site):
    other = visit(url=host.url, context=player.page.context)
    host.publish(next_release())
    assert other.page.evaluate(CHECK) == "waiting"
    apply_update(other)
    assert runs(other, next_release())
    assert runs(player, site)
    assert worker_wins(player.page)
    apply_update(player)
    assert runs(player, next_release())
