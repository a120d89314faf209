"""What the page does before Python is up."""

from spider.tools.bench.browser import wait_until_started
from tests.browser.offline import READY, cache_names, wait_for
from tests.browser.player import PHONE, Player, middle

PICTURE = """() => [...document.querySelectorAll("#cards .paper")].flatMap((paper) => {
  const { x, y, width } = paper.getBoundingClientRect();
  return width ? [[Math.round(x), Math.round(y), paper.parentNode.textContent]] : [];
}).sort()"""
BARS = """() => [...document.querySelectorAll("[data-action], #board, #foundations")]
  .map((element) => element.getBoundingClientRect().toJSON())"""
NOT_LOADING = "document.documentElement.dataset.state !== 'loading'"
# Fails in every way that it can, again and again, for as long as the page is loading.
EXTENSION = """window.failures = 0;
const failing = setInterval(() => {
  if (document.documentElement.dataset.state !== "loading") return clearInterval(failing);
  window.failures++;
  Promise.reject(new Error("extension"));
  Promise.reject("extension");
  fetch("no-such-scheme:extension");
  throw new Error("extension");
}, 50);
//# sourceURL=chrome-extension://abcdef/content.js"""


def test_the_errors_of_an_extension_stop_nothing(new_context, site_url, complaints):
    complaints.expect("extension", "Failed to fetch")
    page, held = new_context(service_workers="allow").new_page(), []
    page.add_init_script(EXTENSION)
    page.route("**/*.wasm", lambda route: held.append(route))  # as on a slow line
    with page.expect_request("**/*.wasm"):
        page.goto(site_url)
    wait_for(page, f"failures > {page.evaluate('failures')} + 20 || {NOT_LOADING}")
    assert Player(page).state == "loading"
    page.unroute("**/*.wasm")
    assert wait_until_started(page) == "playing"
    page.evaluate(READY)
    assert len(cache_names(page)) == 1


def test_the_table_shows_at_once_and_an_early_press_takes_effect(new_context, site_url):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    player, held = Player(page), []

    def load_without_python(load):
        page.route("**/*.wasm", lambda route: held.append(route))
        load()
        assert player.state == "loading"

    def let_python_start():
        page.unroute("**/*.wasm")  # which lets the held requests go on
        wait_until_started(page)

    load_without_python(lambda: page.goto(site_url))
    assert [text for *_, text in page.evaluate(PICTURE)] == [""] * 54
    bars = page.evaluate(BARS)
    player.double_tap(middle(player.button("Deal")))
    let_python_start()
    assert (player.figure("moves"), page.evaluate(BARS)) == (1, bars)
    player.press("More", "Settings", "Dark", "Waves", "Blue", "Close")
    player.switch("Large print")
    player.switch("Card counter")
    left, bars = page.evaluate(PICTURE), page.evaluate(BARS)

    load_without_python(page.reload)
    assert (page.evaluate(PICTURE), page.evaluate(BARS)) == (left, bars)
    assert page.get_attribute("html", "data-felt") == "blue"
    assert (player.figure("moves"), page.get_attribute("html", "data-theme")) == (1, "dark")
    player.press("Undo", "Coach")
    let_python_start()
    assert page.is_visible("#coach")
    assert (player.figure("undos"), sum(map(len, player.columns()))) == (1, 54)
