"""docs/python-api.md is the public surface: no more and no less."""

import doctest
import inspect
import pkgutil
import re

import pytest

import spider
from tests.docs.manual import blocks, page

DOCUMENTED = dict(re.findall(r"(?m)^\| `(spider\.[\w.]+)(?:\((.*?)\))?`", page("python-api.md")))


def test_the_package_exports_these_names_and_the_manual_lists_them():
    exported = {
        *("Card", "Position", "PartialPosition", "Table", "DealId", "parse_deal_id"),
        *("DEAL", "Move", "Shift", "format_line", "parse_line", "legal_moves", "replay"),
        *("read_deal", "read_any_deal", "to_deal_file", "to_deal_text"),
        *("BadInput", "IllegalMove", "SpiderError"),
    }
    assert set(spider.__all__) == exported
    assert {name.removeprefix("spider.") for name in DOCUMENTED if name.count(".") == 1} == exported


@pytest.mark.parametrize("name", [name for name in DOCUMENTED if DOCUMENTED[name]])
def test_a_call_as_documented_fits_the_real_signature(name):
    real = inspect.signature(pkgutil.resolve_name(name))
    documented = inspect.signature(eval(f"lambda {DOCUMENTED[name]}: None")).parameters
    real.bind(**documented)
    for parameter in documented.values():
        actual = real.parameters[parameter.name]
        assert (actual.kind, actual.default) == (parameter.kind, parameter.default)


def test_the_examples_print_what_the_manual_says():
    examples = "\n".join(blocks("python-api.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python-api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed
