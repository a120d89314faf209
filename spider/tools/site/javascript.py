"""Runs the build's scripts: under this machine's Node.js, or else a pinned Deno from npm."""

import os
import shutil
import subprocess
from functools import cached_property
from pathlib import Path

from spider.errors import SpiderError
from spider.tools.site.pins import deno_pin
from spider.tools.site.runtime import load_pin

_IS_RECENT = "process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)"


class JavaScript:
    def __init__(self, archives: Path | None = None) -> None:
        """`archives` is a folder to take Deno from, with no network."""
        self._archives = archives

    def run(self, script: Path, *arguments: str, folder: Path) -> str:
        """Run a script in `folder`, which is its to write in, and give its output."""
        settings = {"DENO_DIR": str(folder), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        done = subprocess.run(
            [*self._command(folder), script, *arguments],
            cwd=folder,
            env=os.environ | settings,
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            raise SpiderError(f"{script.name} failed.\n{done.stdout}{done.stderr.strip()[-1000:]}")
        return done.stdout

    def _command(self, folder: Path) -> list[str | Path]:
        if self._node:
            return [self._node]
        name, content = self._deno
        (folder / name).write_bytes(content)
        (folder / name).chmod(0o755)
        return [folder / name, "run", "--no-config", "--allow-all", "--deny-net"]

    @cached_property
    def _node(self) -> str | None:
        node = shutil.which("node")
        fault = not node or subprocess.run([node, "-e", _IS_RECENT], capture_output=True).returncode
        return None if fault else node

    @cached_property
    def _deno(self) -> tuple[str, bytes]:
        try:
            [program] = load_pin(deno_pin(), self._archives).items()
        except SpiderError as error:
            raise SpiderError(f"{error} With Node.js 20 or newer, no Deno is needed.") from None
        return program
