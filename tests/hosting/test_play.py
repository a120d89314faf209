"""`spider play`."""

import re
import signal
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from spider.tools.cli import main
from spider.tools.site.server import Server, serve_near
from tests.hosting.sites import address, built_site

fetch = build_opener(ProxyHandler({})).open


def test_play_prints_its_address_serves_the_site_and_stops_quietly():
    site = built_site()
    command = [sys.executable, "-m", "spider", "play", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as play:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", play.stdout.readline())[0]
            with fetch(f"{url}?from=test") as page:
                assert page.read() == site["index.html"]
            with fetch(url + address(site, "pyodide/pyodide.asm.wasm")) as wasm:
                assert wasm.headers["Content-Type"] == "application/wasm"
            with pytest.raises(HTTPError, match="404"):
                fetch(f"{url}pyproject.toml")
            play.send_signal(signal.SIGINT)
            assert play.communicate(timeout=60) == ("", "")
            assert play.returncode == 0
        finally:
            play.kill()


def test_a_busy_default_port_gives_way_to_another_on_loopback():
    with Server({}) as busy, serve_near({}, busy.port) as server:
        assert server.port != busy.port
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_port_that_was_asked_for_and_is_busy_gets_a_plain_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["play", "--no-open", "--port", str(port)]) == 2
    assert f"Cannot serve on port {port}" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    assert main(["play", f"--port={port}"]) == 2
    assert "is not a port" in capsys.readouterr().err
