import argparse

from spider.tools.cli import build_parser
from tests.docs.manual import page


def names_in(parser):
    for action in parser._actions:
        yield from (f"`{flag}" for flag in action.option_strings if flag.startswith("--"))
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield f"`{command.prog}"
                if name != "bench":  # each benchmark is described beside its figures
                    yield from names_in(command)


def test_the_manual_has_every_command_and_option():
    manual = page("command-line.md")
    assert [name for name in names_in(build_parser()) if name not in manual] == []
