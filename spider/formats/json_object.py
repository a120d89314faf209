"""The JSON object in a text that may also have a title, comments or a code fence."""

import json
import re
from itertools import accumulate

from spider.errors import quote
from spider.formats.places import BadDeal, Place
from spider.text import _

_DEEPEST = 50  # far short of the browser's stack
_LONGEST_JSON5 = 20_000  # characters, eight times an indented deal file: json5 is slow
_OPENING = r"""(?m)^[^#{\n]*+(\{)\s*+(?:["'“”‘}#/]|\w++ *+:|\Z)"""
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)"
# Curly quotes, comments after a #, and Python's constants: JSON5 has none of them.
_NOT_JSON5 = rf"""{_STRING}|[“”'‘]([^"“”'‘’\\\n]*+)["“”'’]|({_COMMENT})|\b(True|False|None)\b"""


def find_object(text: str) -> dict[str, object] | None:
    """The object's fields, with their names in lower case, or None if there is no object."""
    opening = re.search(_OPENING, text)
    if opening is None:
        return None
    start = opening.start(1)
    brackets = re.findall(r"[][{}]", re.sub(_STRING, "", text[start:]))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > _DEEPEST:
        raise BadDeal(_("the JSON is nested too deeply to be a deal"))
    try:
        # As floats, numbers of any length cost nothing to read.
        decoder = json.JSONDecoder(parse_int=float, object_pairs_hook=tuple)
        pairs, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        pairs, end = _read_json5(text, start, error.pos)
    if second := re.search(_OPENING, text[end:]):
        problem = _("a second deal starts here: give one deal at a time")
        raise BadDeal(problem, _line_at(text, end + second.start(1)))
    return _fields(pairs)


def _read_json5(text: str, start: int, strict_until: int) -> tuple[object, int]:
    import json5  # here, so that a start-up or a clean file never waits for it

    source = re.sub(_NOT_JSON5, _as_json5, text[start : start + _LONGEST_JSON5])
    try:
        pairs, error, length = json5.parse(source, consume_trailing=False, object_pairs_hook=tuple)
    except RecursionError:
        raise BadDeal(_("the JSON is nested too deeply to be a deal")) from None
    if error is None:
        return pairs, start + length
    fault = strict_until if length >= _LONGEST_JSON5 - 1 else start + length
    if not text[fault:].strip() and not text.rstrip().endswith("}"):
        raise BadDeal(_("the JSON stops before its end: part of the file is missing"))
    character = fault - text.rfind("\n", 0, fault)
    problem = _("the JSON is broken at character {number}", number=character)
    raise BadDeal(problem, _line_at(text, fault))


def _as_json5(found: re.Match[str]) -> str:
    """Of the same length, so that a fault is where it was."""
    quoted, comment, constant = found.groups()
    if quoted is not None:
        return f'"{quoted}"'
    if constant:
        return constant.lower().replace("none", "null")
    return " " * len(comment) if comment else found[0]


def _fields(pairs: object) -> dict[str, object]:
    assert isinstance(pairs, tuple)
    fields: dict[str, object] = {}
    for key, written in pairs:
        name = key.strip().lower()
        value = _fields(written) if isinstance(written, tuple) else written
        if name in ("columns", "down", "stock") and fields.get(name, value) != value:
            raise BadDeal(_("{field} is given twice", field=quote(name)))
        fields[name] = value
    return fields


def _line_at(text: str, offset: int) -> Place:
    return Place("line", text.count("\n", 0, offset) + 1)
