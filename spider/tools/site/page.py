"""Filling in index.html: the table as the game draws it, and what boot.js needs to know."""

import json
import os
import re
import subprocess
import sys
from html import escape
from typing import Any

from spider.errors import SpiderError
from spider.tools.assets import PACKAGE, ROOT

# Shown only when index.html is opened without being built.
_UNBUILT = re.compile(r"<p id=\"unbuilt\">.*?</p>\n", re.DOTALL)


def render_page(template: str, build: dict[str, object]) -> str:
    shell = ask_ui("ui.shell")
    data = json.dumps({**build, "text": shell["text"]}, separators=(",", ":"))
    # With "<" escaped, no text can close the script element.
    data = data.replace("<", "\\u003c")
    return (
        _UNBUILT.sub("", template)
        .replace('data-state="failed"', 'data-state="loading"')
        .replace("<!-- build -->", f'<script type="application/json" id="build">{data}</script>')
        .replace(
            "<!-- table -->",
            f"<noscript>{escape(shell['text']['NO_JAVASCRIPT'])}</noscript>{shell['body']}",
        )
    )


def ask_ui(module: str, question: str = "") -> Any:
    """Run in a process of its own, because nothing in `spider` imports `ui`."""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", module],
        input=question,
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(PACKAGE.parent)])},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise SpiderError(f"The table could not be drawn.\n{done.stderr.strip()}")
    return json.loads(done.stdout)
