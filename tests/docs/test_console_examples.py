"""Each `console` block runs in a shell. `...` in its output stands for anything."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

from spider.tools.assets import ROOT
from tests.docs.manual import blocks

EXAMPLES = blocks("command-line.md", "console") + blocks("formats.md", "console")
SPIDER = f'spider() {{ {shlex.quote(sys.executable)} -m spider "$@"; }}'


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.splitlines()[0])
def test_an_example_prints_what_the_manual_says(example, tmp_path):
    result = subprocess.run(
        ["sh", "-c", "\n".join([SPIDER, *re.findall(r"(?m)^\$ (.*)", example)])],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    expected = re.sub(r"(?m)^\$ .*\n", "", example)
    assert doctest.OutputChecker().check_output(expected, result.stdout, doctest.ELLIPSIS), (
        result.stdout
    )
