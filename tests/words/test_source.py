"""The source is written so that it can be translated."""

import ast
import re
import subprocess
import symtable
import sys

import pytest

from spider.tools.assets import ROOT
from tests.words.pseudo import FIELD, messages

SOURCES = [
    path
    for package in ("spider", "ui")
    for path in (ROOT / package).rglob("*.py")
    if "tools" not in path.parts and path != ROOT / "spider/text.py"
]
TEXT_ARGUMENTS = {"_": 1, "pgettext": 2, "ngettext": 2}
IMPORT_EVERYTHING = """
import importlib, sys
from spider import text

class Silent:
    def __getattr__(self, name):
        raise AssertionError("worded at import time")

text.use_language(text.Language(Silent(), Silent()))
for name in sys.argv[1:]:
    importlib.import_module(name)
"""


@pytest.fixture(scope="module")
def trees():
    return {path.relative_to(ROOT): ast.parse(path.read_text("utf-8")) for path in SOURCES}


def wordings(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", None) in TEXT_ARGUMENTS]


def test_every_message_is_a_literal_whose_fields_are_all_given(trees):
    for path, tree in trees.items():
        for call in wordings(tree):
            texts, place = call.args[: TEXT_ARGUMENTS[call.func.id]], f"{path}:{call.lineno}"
            assert all(isinstance(text, ast.Constant) for text in texts), place
            wanted = {field[1:-1] for text in texts for field in FIELD.findall(text.value)}
            given = {keyword.arg for keyword in call.keywords}
            filled_elsewhere = None in given or path.name == "boot_words.py"
            assert filled_elsewhere or wanted - {"n"} == given, place


def test_every_field_is_a_plain_name():
    fields = {field for _, *texts in messages() for text in texts for field in FIELD.findall(text)}
    assert {field for field in fields if not re.fullmatch(r"\{[a-z_]+\}", field)} == set()


def test_no_message_is_glued_to_other_text_or_compared(trees):
    for path, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.BinOp | ast.Compare | ast.FormattedValue):
                assert set(wordings(node)).isdisjoint(ast.iter_child_nodes(node)), (
                    f"{path}:{node.lineno}"
                )


def test_no_scope_that_words_something_throws_a_value_away_as_underscore():
    for path in SOURCES:
        module = symtable.symtable(path.read_text("utf-8"), path.name, "exec")
        imported = {symbol.get_name() for symbol in module.get_symbols() if symbol.is_imported()}
        scopes = module.get_children() if "_" in imported else []
        for scope in scopes:
            scopes += scope.get_children()
            used = [symbol for symbol in scope.get_symbols() if symbol.is_referenced()]
            shadows = any(symbol.get_name() == "_" and symbol.is_local() for symbol in used)
            assert not shadows, f"{path}:{scope.get_lineno()}"


def test_nothing_is_worded_at_import_time(trees):
    modules = [".".join(path.with_suffix("").parts) for path in trees]
    wanted = [name for name in modules if not re.search(r"ui\.browser|__\w+__$", name)]
    subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING, *wanted], cwd=ROOT, check=True)


def test_styles_use_logical_properties_except_on_the_board():
    physical = re.compile(r"[-\s{;](left|right)(-\w+)?:|(text-align|float): (left|right)")
    sheets = [path for path in ROOT.glob("site/style/*.css") if path.name != "board.css"]
    assert [path.name for path in sheets if physical.search(path.read_text("utf-8"))] == []
