"""A static file server on loopback, for playing on this machine."""

import errno
import socketserver
import sys
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from spider.tools.site.archives import Files

HOST = "127.0.0.1"
# Not asked of the system: Windows often has wrong ones in its registry.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/")
        if name == "" or name.endswith("/"):
            name += "index.html"
        content = self.server.files.get(name)
        if content is None:
            self.send_error(404)
            return
        lasting = "assets" in PurePosixPath(name).parts
        headers = {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        }
        self.deliver(name, headers, content)

    do_HEAD = do_GET

    def deliver(self, name: str, headers: dict[str, str], content: bytes) -> None:
        self.send_response(200)
        for header, value in ({"Content-Length": str(len(content))} | headers).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a list of requests."""


class Server(ThreadingHTTPServer):
    """Serves `files` from memory, so that nothing else on the disk can be asked for."""

    request_queue_size = 64
    # On Windows this would let two servers share one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int = 0, handler: Callable[..., Handler] = Handler):
        super().__init__((HOST, port), handler)
        self.files = files

    @property
    def port(self) -> int:
        return self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"

    def server_bind(self) -> None:
        """Skip the base class's look-up of this machine's name, which can take seconds."""
        socketserver.TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve_near(files: Files, port: int) -> Server:
    """On the first free port from `port` up: the same each time, as saved games go by port."""
    for candidate in range(port, port + 20):
        try:
            return Server(files, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return Server(files)
