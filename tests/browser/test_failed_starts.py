"""When the game cannot start, the page says what is wrong and what to do."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import urljoin

import pytest

from spider.tools.assets import ROOT
from spider.tools.bench.browser import SUB_PATH, wait_until_started
from spider.tools.site.archives import pack_solid, unpack_solid
from spider.tools.site.build import assemble
from spider.tools.site.folder import write_site
from spider.tools.site.packages import make_packages
from spider.tools.site.pins import Pin
from spider.tools.site.runtime import load_pin
from tests.browser.offline import deal_a_row
from tests.browser.player import Player
from tests.hosting.sites import address, asset, runtime
from ui.boot_words import boot_words

words = SimpleNamespace(**boot_words())

WASM = "pyodide/pyodide.asm.wasm"
ACORN = Pin(
    registry="npm",
    name="acorn",
    version="8.19.0",
    archive="acorn-8.19.0.tgz",
    integrity="sha512-oJlA3XiRm7Cyk6qFD2Jn8ak9B7jSy0qy00ADO3+8dpT0LSjFihQYv4C02LFCSYJV3Q37xYwwRy5m+IpIiUzqWw==",
    files=["package/dist/acorn.js"],
)


@pytest.fixture
def page(new_context, complaints):
    complaints.expect("^(console|page) error")
    return new_context().new_page()


def failure(page, url):
    page.goto(url)
    assert wait_until_started(page) == "failed"
    return page.locator("#loading").get_by_role("alert").inner_text()


def test_a_site_opened_as_a_file_says_so(page, site, tmp_path):
    write_site(site, tmp_path)
    assert failure(page, (tmp_path / "index.html").as_uri()) == words.OPENED_AS_FILE


def test_the_unbuilt_page_says_how_to_play(page):
    page.goto((ROOT / "index.html").as_uri())
    assert wait_until_started(page) == "failed"
    assert "make play" in page.inner_text("body")


def test_a_browser_without_webassembly_is_told(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    assert failure(page, site_url) == words.NO_WEBASSEMBLY


@pytest.mark.parametrize(
    "age", ["CSS.supports = () => false", "delete window.CSS; delete window.WebAssembly"]
)
def test_a_browser_that_is_too_old_is_told_which_versions_work(page, host, site, age):
    host.files[SUB_PATH + address(site, "site/start.js")] = b"syntax that it does not know"
    page.add_init_script(age)
    assert failure(page, host.url) == words.BROWSER_TOO_OLD
    assert page.inner_text("body") == words.BROWSER_TOO_OLD


@pytest.mark.parametrize("script", ["site/boot.js", "site/language.js", "locales/ar.js"])
def test_the_scripts_that_tell_it_are_written_in_the_javascript_of_2009(page, site, script):
    page.add_script_tag(content=load_pin(ACORN)["acorn.js"].decode())
    parse = "script => acorn.parse(script, { ecmaVersion: 5 }).type"
    assert page.evaluate(parse, asset(site, script).decode()) == "Program"


def framed(page, host, sandbox):
    host.files["outer.html"] = f'<iframe sandbox="{sandbox}" src="{host.url}"></iframe>'.encode()
    page.goto(urljoin(host.url, "/outer.html"))
    return page.frames[1]


def test_a_sandboxed_frame_offers_the_address_and_names_the_cure(page, host, complaints):
    complaints.expect(f"another origin: {host.url}$")  # a frame starts out with no address
    frame = framed(page, host, "allow-scripts")
    assert wait_until_started(frame) == "failed"
    assert frame.get_by_role("alert").inner_text() == words.SANDBOXED
    assert frame.get_by_role("link").get_attribute("href") == host.url
    assert wait_until_started(framed(page, host, "allow-scripts allow-same-origin")) == "playing"


def test_a_browser_without_javascript_is_told(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    assert page.locator("noscript").is_visible()
    assert page.locator("noscript").text_content() == words.NO_JAVASCRIPT


@pytest.mark.parametrize(
    "name",
    [
        WASM,
        "pyodide/pyodide.asm.js",
        "python_stdlib.pack",
        "board.pack",
        "pyscript/core.js",
        "pyscript/py-editor-C4XsZtn7.js",
        "site/download.js",
        "site/start.js",
    ],
)
def test_a_missing_file_is_named(page, host, site, name):
    file = address(site, name)
    del host.files[SUB_PATH + file]
    assert failure(page, host.url) == words.FILE_MISSING
    assert file in page.inner_text("#loading")


def test_a_missing_file_is_named_when_the_host_sends_a_page_in_its_place(page, host, site):
    def send_page(path, headers, content):
        if "python_stdlib" not in path:
            return content
        headers["Content-Type"] = "text/html"
        return site["index.html"]

    host.alter = send_page
    file = address(site, "python_stdlib.pack")
    assert failure(page, host.url) == words.FILE_MISSING
    assert file in page.inner_text("#loading")


def test_scripts_sent_as_plain_text_are_explained(page, host):
    def as_text(path, headers, content):
        if path.endswith(".js"):
            headers["Content-Type"] = "text/plain"
        return content

    host.alter = as_text
    assert "as “text/plain”" in failure(page, host.url)


def test_webassembly_that_the_browser_refuses_does_not_leave_the_page_waiting(page, host, site):
    host.files[SUB_PATH + address(site, WASM)] = bytes(len(asset(site, WASM)))
    assert failure(page, host.url) == words.CRASHED
    assert "CompileError" in page.inner_text("#loading")


def test_an_error_in_python_is_shown(page, host, site):
    broken = unpack_solid(asset(site, "board.pack"))
    del broken["ui/browser/main.pyc"]
    packages = replace(make_packages(runtime()), board=pack_solid(broken))
    with patch("spider.tools.site.build.make_packages", return_value=packages):
        host.publish(assemble(runtime()))
    assert failure(page, host.url) == words.CRASHED
    assert "No module named 'ui.browser.main'" in page.inner_text("#loading")


def test_a_part_that_cannot_be_unpacked_does_not_leave_the_page_waiting(page, host, site):
    name = "board.pack"
    host.files[SUB_PATH + address(site, name)] = bytes(len(asset(site, name)))
    assert failure(page, host.url) == words.CRASHED


def test_a_download_that_is_cut_off_is_explained_and_works_when_tried_again(page, host, site):
    def cut_off(path, headers, content):
        headers["Content-Length"] = str(len(content))
        return content[: len(content) // 2] if path.endswith(".wasm") else content

    intact, host.alter = host.alter, cut_off
    assert failure(page, host.url) == words.FILE_DAMAGED
    assert address(site, WASM) in page.inner_text("#loading")
    host.alter = intact
    with page.expect_navigation():
        page.get_by_role("button", name=words.TRY_AGAIN).click()
    assert wait_until_started(page) == "playing"
    assert deal_a_row(Player(page)) == 1
