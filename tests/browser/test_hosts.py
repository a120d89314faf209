"""The site on real and awkward hosts, and in browsers that block things."""

import re
import subprocess
from fnmatch import fnmatch

import pytest

from spider.deal_ids import parse_deal_id
from spider.tools.assets import ROOT
from spider.tools.bench import programs
from spider.tools.bench.browser import SUB_PATH, wait_until_started
from spider.tools.site.folder import write_site
from spider.tools.site.server import HOST
from tests.browser.offline import cache_names, deal_a_row, visit_and_keep, wait_for, worker_wins
from tests.hosting.ports import free_port, wait_for_port
from tests.hosting.sites import files_in, link_picture

# Only what nginx has known for ever: it sends .wasm, .whl and .toml as octet-stream.
NGINX = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  types {{ text/html html; text/css css; application/javascript js; image/svg+xml svg; }}
  default_type application/octet-stream;
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{ listen {host}:{port}; root www; }}
}}"""
BLOCK_STORAGE = """for (const [owner, name] of [
  [window, "localStorage"], [window, "indexedDB"], [window, "caches"],
  [navigator, "serviceWorker"],
]) {
  const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
  Object.defineProperty(owner, name, { get, configurable: true });
}"""


def find_nginx(folder):
    """The machine's own, or else Debian's package, unpacked into `folder` and not installed."""
    if not programs.find("nginx") and programs.find("apt-get"):
        lists = ("-o", f"Dir::State::Lists={folder}", "-o", f"Dir::Cache={folder}")
        for step in (("update",), ("download", "nginx")):
            subprocess.run(["apt-get", "-qq", *lists, *step], cwd=folder, check=True)
        subprocess.run(["dpkg", "-x", next(folder.glob("nginx*.deb")), folder], check=True)
    return programs.find("nginx", str(folder / "usr/sbin/nginx"))


@pytest.fixture
def nginx(site, tmp_path, tmp_path_factory):
    """The process, and the address of a folder under it that has a space in its name."""
    program = find_nginx(tmp_path_factory.mktemp("nginx"))
    assert program, "This test needs nginx: install it, and put it on the PATH."
    write_site(site, tmp_path / "www/card games/spider")
    port = free_port()
    (tmp_path / "nginx.conf").write_text(NGINX.format(host=HOST, port=port))
    command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            wait_for_port(port, process)
            yield process, f"http://{HOST}:{port}/card%20games/spider"
        finally:
            process.kill()


def test_the_game_plays_from_nginx_under_a_sub_path_and_then_without_it(visit, nginx):
    process, url = nginx
    player = visit_and_keep(visit, url)
    assert deal_a_row(player) == 1
    table = player.columns()
    process.terminate()
    process.wait()
    player.page.goto(f"{url}/index.html?from=a-link")
    assert wait_until_started(player.page) == "playing"
    assert player.columns() == table


def upload_as_the_manual_says(site, folder):
    """Runs the recipe for an object store. Gives each object's content and its encoding."""
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    [recipe] = re.findall(r"(?s)```sh\n([^`]*aws s3[^`]*)```", manual)
    write_site(site, folder / "my-site")
    script = 'aws() { printf "%s\\t" "$@"; echo; }\n' + recipe
    calls = subprocess.check_output(["sh", "-ec", script], cwd=folder, text=True)
    objects = {}
    for call in calls.splitlines():
        _, _, source, target, *words = call.strip().split("\t")
        options = list(zip(words[::2], words[1::2], strict=True))
        for name, content in files_in(folder / source).items():
            filters = [flag for flag, value in options if "clude" in flag and fnmatch(name, value)]
            if filters[-1:] != ["--exclude"]:
                key = f"{target}/{name}".removeprefix("s3://BUCKET/spider/")
                objects[key] = content, dict(options).get("--content-encoding", "identity")
    return objects


def test_the_recipe_for_an_object_store_serves_the_site_compressed(visit, host, site, tmp_path):
    def as_stored(path, headers, content):
        content, headers["Content-Encoding"] = objects[path.removeprefix(SUB_PATH)]
        return content

    objects = upload_as_the_manual_says(site, tmp_path)
    assert objects.keys() == site.keys()
    assert objects[link_picture(site)] == (site[link_picture(site)], "identity")
    assert sum(len(content) for content, _ in objects.values()) < sum(map(len, site.values())) * 0.6
    host.alter = as_stored
    assert deal_a_row(visit_and_keep(visit, host.url)) == 1
    assert SUB_PATH + link_picture(site) not in host.requests


def test_wrong_mime_types_and_no_caching_cost_no_second_download(visit, host):
    def mislabel(path, headers, content):
        if not path.endswith((".html", ".js", ".css")):
            headers["Content-Type"] = "text/plain"
        headers |= {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
        return content

    host.alter = mislabel
    player = visit(url=host.url)
    assert sum(path.endswith((".wasm", ".pack", ".whl")) for path in host.requests) == 4
    assert deal_a_row(player) == 1
    assert worker_wins(player.page)


def test_a_download_that_breaks_once_is_retried_unasked(visit, host, complaints):
    def break_once(path, headers, content):
        headers["Content-Length"] = str(len(content))
        first = path.endswith(".pack") and host.requests.count(path) == 1
        return content[:1000] if first else content

    complaints.expect("ERR_CONTENT_LENGTH_MISMATCH")
    host.alter = break_once
    assert deal_a_row(visit(url=host.url)) == 1


def test_the_game_plays_over_plain_http_on_a_home_network(visit, site_url):
    player = visit(url=site_url.replace(HOST, "laptop.test"))
    assert not player.page.evaluate("isSecureContext")
    assert deal_a_row(player) == 1


def test_the_game_plays_with_every_kind_of_storage_blocked(visit, new_context):
    context = new_context(service_workers="allow")
    context.add_init_script(BLOCK_STORAGE)
    assert deal_a_row(visit(context=context)) == 1


def test_progress_is_honest_and_the_page_waits_for_nothing_it_can_start_without(new_context, host):
    page = new_context().new_page()
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.route(re.compile(r"worker\.js|sw\.js|\.txt"), lambda route: None)
    page.goto(host.url)
    progress = "document.getElementById('loading-progress').position"
    wait_for(page, f"{progress} > 0.15")
    # The one file that has not come is two thirds of the bytes.
    assert page.evaluate(progress) < 0.34
    held[0].continue_()
    assert wait_until_started(page) == "playing"


def test_two_copies_on_one_host_keep_their_own_games_and_caches(visit, host, site):
    inner_url = host.publish(site, f"{SUB_PATH}copy/")
    outer = visit_and_keep(visit, host.url)
    deal_a_row(outer)
    inner = visit(url=inner_url, context=outer.page.context)
    assert inner.figure("moves") == 0
    wait_for(inner.page, "navigator.serviceWorker.controller?.scriptURL.includes('/copy/')")

    host.stop()
    inner.reload()
    outer.reload()
    assert (inner.state, outer.state) == ("playing", "playing")
    assert (inner.figure("moves"), outer.figure("moves")) == (0, 1)
    scopes = [name.split()[1] for name in cache_names(outer.page)]
    assert scopes == [f"/{SUB_PATH}", f"/{SUB_PATH}copy/"]


def test_deal_ids_give_the_same_cards_as_in_cpython(visit):
    player = visit()
    for name in ("1s-1", "4s-9007199254740991", "pysol-4s-14934", "pysol-2s-40000", "kpat-2s-7"):
        deal = parse_deal_id(name)
        player.follow(deal)
        player.shows(deal.opening())
