"""Downloading from npm and PyPI with the standard library, through the user's own mirrors."""

import base64
import configparser
import html
import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import Request, urlopen

_TIMEOUT = 30


def npm_address(name: str, version: str) -> str:
    return f"{_npm_registry().rstrip('/')}/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"


def pypi_address(name: str, archive: str) -> str:
    page = f"{_pypi_index().rstrip('/')}/{name}/"
    for link in re.findall(r"""href=["']([^"'#]+)""", download(page).decode(errors="replace")):
        if link.endswith(archive):
            return urljoin(page, html.unescape(str(link)))
    raise OSError("the index does not list it")


def download(address: str) -> bytes:
    parts = urlsplit(address)
    login, _, host = parts.netloc.rpartition("@")
    request = Request(parts._replace(netloc=host).geturl(), headers={"Accept": "text/html, */*"})
    if login:
        token = base64.b64encode(unquote(login).encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    with urlopen(request, timeout=_TIMEOUT) as response:
        return bytes(response.read())


def _npm_registry() -> str:
    settings = {name.lower(): value for name, value in os.environ.items()}
    if registry := settings.get("npm_config_registry"):
        return registry
    for path in (".npmrc", settings.get("npm_config_userconfig") or Path.home() / ".npmrc"):
        if found := re.findall(r"""(?m)^\s*registry\s*=\s*["']?([^\s"']+)""", _text(Path(path))):
            return os.path.expandvars(str(found[-1]))
    return "https://registry.npmjs.org"


def _pypi_index() -> str:
    if index := os.environ.get("PIP_INDEX_URL"):
        return index
    for path in (
        Path(os.environ.get("PIP_CONFIG_FILE", os.devnull)),
        Path(sys.prefix, "pip.conf"),
        Path(os.environ.get("APPDATA", Path.home()), "pip", "pip.ini"),
        Path.home() / ".config/pip/pip.conf",
        Path.home() / ".pip/pip.conf",
        Path("/etc/pip.conf"),
    ):
        settings = configparser.RawConfigParser(strict=False)
        try:
            settings.read_string(_text(path))
        except configparser.Error:
            continue
        if index := settings.get("global", "index-url", fallback=None):
            return index
    return "https://pypi.org/simple"


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
