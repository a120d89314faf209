"""Downloading a pinned archive with the registry's own client, which knows the user's mirrors,
tokens and certificates. A machine that has no such client asks the public registry itself.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from spider.tools.site.pins import Pin

_PUBLIC_NPM = "https://registry.npmjs.org"
_CLIENTS = {"npm": [["npm"]], "pypi": [[sys.executable, "-m", "pip"], ["pip3"], ["pip"]]}
_TIMEOUT = 30  # seconds of silence


def download(pin: Pin) -> bytes:
    """The archive, not yet checked against its hash. `OSError` says why there is none."""
    if client := find_client(pin.registry):
        return _download_with(client, pin)
    with urlopen(_address(pin), timeout=_TIMEOUT) as response:
        return bytes(response.read())


def find_client(registry: str) -> list[str] | None:
    """A command that runs. A version manager leaves ones on the PATH that do not."""
    for name, *options in _CLIENTS[registry]:
        if program := shutil.which(name):
            client = [program, *options]
            if subprocess.run([*client, "--version"], capture_output=True).returncode == 0:
                return client
    return None


def _download_with(client: list[str], pin: Pin) -> bytes:
    if pin.registry == "npm":
        # The prefix is where npm looks for a project's .npmrc.
        order = ["pack", f"{pin.name}@{pin.version}", f"--prefix={Path.cwd()}"]
        order += ["--fetch-retries=0", "--loglevel=error"]
    else:
        order = ["download", f"{pin.name}=={pin.version}", "--no-deps", "--only-binary=:all:"]
        order += ["--python-version=3.14", "--retries=1", "--disable-pip-version-check"]
    with tempfile.TemporaryDirectory(prefix="spider-download-") as folder:
        done = subprocess.run(
            [*client, *order],
            cwd=folder,
            env=os.environ | {"PIP_REQUIRE_VIRTUALENV": "0"},  # nothing is being installed
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        archive = Path(folder, pin.archive)
        if not archive.is_file():
            raise OSError(" ".join(done.stderr.split())[:400] or f"{client[0]} saved no such file")
        return archive.read_bytes()


def _address(pin: Pin) -> str:
    if pin.registry == "pypi":
        return pin.url
    registry = os.getenv("npm_config_registry") or os.getenv("NPM_CONFIG_REGISTRY") or _PUBLIC_NPM  # noqa: SIM112
    return f"{registry.rstrip('/')}/{pin.name}/-/{pin.name.rpartition('/')[2]}-{pin.version}.tgz"
