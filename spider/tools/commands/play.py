"""`spider play`: build the site and serve it to this machine."""

import argparse
import contextlib
import os
import re
import sys
import threading

from spider.errors import SpiderError, quote
from spider.tools.commands.build import add_runtime
from spider.tools.commands.common import Commands

# Browsers keep saved games by address, so this is a port that little else uses.
DEFAULT_PORT = 8104
_LAST_PORT = 65535


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help="play in your browser")
    parser.add_argument(
        "--port", type=_port, metavar="N", help=f"default: {DEFAULT_PORT}, or the next free one"
    )
    parser.add_argument("--no-open", action="store_true", help="only print the address")
    add_runtime(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.tools.site.build import assemble
    from spider.tools.site.runtime import load_runtime
    from spider.tools.site.server import Server, serve_near

    try:
        server = serve_near({}, DEFAULT_PORT) if args.port is None else Server({}, args.port)
    except OSError as error:
        raise SpiderError(
            f"Cannot serve on port {args.port or DEFAULT_PORT}: {error.strerror}."
            " Choose another with --port, or leave --port out."
        ) from None
    with server:
        if sys.stderr.isatty():
            print("Building the site…", file=sys.stderr)
        server.files = assemble(load_runtime(args.runtime))
        if args.port is None and server.port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is busy. Each port has its own saved games and records.")
        with contextlib.suppress(KeyboardInterrupt):
            print(f"Spider is at {server.url} (Ctrl+C stops it)", flush=True)
            if not args.no_open:
                _open_browser(server.url)
            server.serve_forever()
    return 0


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, webbrowser would start a text browser in this terminal.
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, settings)):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _port(text: str) -> int:
    if re.fullmatch("[0-9]{1,5}", text) and int(text) <= _LAST_PORT:
        return int(text)
    raise argparse.ArgumentTypeError(f"{quote(text)} is not a port from 0 to {_LAST_PORT}")
