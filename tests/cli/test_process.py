"""The command as a process: odd consoles, closed pipes and Ctrl+C."""

import os
import subprocess
import sys

import pytest

from spider.tools.assets import ROOT
from spider.tools.cli import main


def spider(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "spider", *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_is_utf_8_whatever_the_system_would_choose(encoding):
    result = spider("deal", "2s-42", PYTHONIOENCODING=encoding)
    assert (result.returncode, result.stderr) == (0, b"")
    assert "[6♥]  [2♥]" in result.stdout.decode()


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = spider("deal", "2s-42", stdout=pipe)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        (KeyboardInterrupt(), 130, "stopped"),
        (PermissionError(13, "Permission denied", "a.txt"), 2, "a.txt: Permission denied"),
        (MemoryError(), 2, "out of memory"),
    ],
)
def test_a_failure_of_the_system_gets_one_line(monkeypatch, capsys, failure, status, message):
    def fail(_):
        raise failure

    monkeypatch.setattr("spider.tools.commands.deal.load_any_deals", fail)
    assert main(["deal", "2s-42"]) == status
    assert capsys.readouterr().err == f"spider: {message}\n"
