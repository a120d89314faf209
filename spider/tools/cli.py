"""The `spider` command: finds the subcommand, and turns any failure into one plain line."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from spider.errors import SpiderError

# Modules of spider.tools.commands, in the order of `spider --help`.
COMMANDS = (
    "play",
    "build",
    "deal",
    "verify",
    "solve",
    "hint",
    "autoplay",
    "review",
    "puzzle",
    "bank",
    "puzzles",
    "bench",
)

BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, BROKEN_PIPE = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SpiderError(f"{message} (see “{self.prog} --help”)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Windows would give a file or a pipe a code page, which has no ♠.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        status: int = args.run(args)
        print(end="", flush=True)  # so that a full disk or a closed pipe is met here
    except BrokenPipeError:
        _discard_output()
        return BROKEN_PIPE
    except KeyboardInterrupt:
        return _fail("stopped", INTERRUPTED)
    except SpiderError as error:
        return _fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause)
    except MemoryError:
        return _fail("out of memory")
    return status


def build_parser(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="spider",
        description="Spider Solitaire: play it in the browser, or study its deals from here.",
        epilog="Exit status: 0 done, 1 a check failed, 2 bad input or usage.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        import_module(f"spider.tools.commands.{name}").register(commands)
    return parser


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    # Only the command that was named is imported, which keeps the quick ones quick.
    parser = build_parser([word for word in argv[:1] if word in COMMANDS] or COMMANDS)
    argv = _with_whole_ids(argv)
    # argparse takes a list of deals only in one stretch, but people put options between them.
    args, rest = parser.parse_known_args(argv)
    unknown_option = any(word.startswith("-") and word != "-" for word in rest)
    if isinstance(getattr(args, "deals", None), list) and not unknown_option:
        args.deals += rest
        return args
    return parser.parse_args(argv)


def _with_whole_ids(argv: Sequence[str]) -> list[str]:
    """The shell makes two words of `2s 42`."""
    words: list[str] = []
    for word in argv:
        after_suits = words and re.fullmatch("(?i)([a-z]+-)?[124]s", words[-1])
        if after_suits and re.fullmatch("[0-9]{1,60}", word) and not Path(word).exists():
            words[-1] += f"-{word}"
        else:
            words.append(word)
    return words


def _fail(problem: str, status: int = BAD_INPUT) -> int:
    try:
        print(end="", flush=True)
    except OSError:
        _discard_output()
    shown = "".join(letter if letter.isprintable() else " " for letter in problem)
    print(f"spider: {shown}", file=sys.stderr)
    return status


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
