"""JSON as it arrives from a chat or an editor: with a title, comments and stray commas."""

import json
import re

from spider.errors import BadInput, quote
from spider.formats.piles import at, line
from spider.text import _

_DEEPEST = 50  # far short of the browser's stack
_OPENING = r"""(?m)^[^#{\n]*+(\{)\s*+(?:["'“”‘}#/]|\w++ *+:|\Z)"""
_TOKEN = r"""(?x)
    "[^"\\\n]*+(?:\\.[^"\\\n]*+)*"?
  | [“”'‘](?P<quoted>[^"“”'‘’\\\n]*+)["“”'’]?
  | (?P<comment>(?:\#|//).*+|/\*(?s:.*?)(?:\*/|\Z))
  | (?P<bare>[^\W\d]\w*+)(?P<colon>\ *+:)?
  | \S
"""


def find_object(text: str) -> dict[str, object] | None:
    """The JSON object in the text, with its keys in lower case, or None if there is none."""
    opening = re.search(_OPENING, text)
    if opening is None:
        return None
    strict, end = _strict(text, opening.start(1))
    try:
        # As floats, numbers of any length cost nothing to read.
        data: dict[str, object] = json.loads(strict, parse_int=float, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        place = line(text.count("\n", 0, opening.start(1)) + error.lineno)
        raise at(place, _("the JSON is broken at character {number}", number=error.colno)) from None
    if second := re.search(_OPENING, text[end:]):
        raise at(
            line(text.count("\n", 0, end + second.start(1)) + 1),
            _("a second deal starts here: give one deal at a time"),
        )
    return data


def _strict(text: str, start: int) -> tuple[str, int]:
    """The object that opens at `start` as strict JSON on the same lines, and where it ends."""
    pieces: list[str] = []
    depth, end, comma = 0, start, None
    for match in re.compile(_TOKEN).finditer(text, start):
        token = match[0]
        pieces.append(text[end : match.start()])
        end = match.end()
        if match["comment"]:
            pieces.append(re.sub(".", " ", token))
            continue
        if match["quoted"] is not None:
            token = f'"{match["quoted"]}"'
        elif match["colon"]:
            token = f'"{match["bare"]}":'
        elif token in ("{", "["):
            depth += 1
        elif token in ("}", "]"):
            depth -= 1
            if comma is not None:
                pieces[comma] = " "
        comma = len(pieces) if token == "," else None
        pieces.append(token)
        if depth > _DEEPEST:
            raise BadInput(_("the JSON is nested too deeply to be a deal"))
        if depth == 0:
            return "".join(pieces), end
    if text.rstrip().endswith("}"):
        return "".join(pieces), end  # a bracket is missing inside, and the parser can say where
    raise BadInput(_("the JSON stops before its end: part of the file is missing"))


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in ("columns", "down", "stock") and fields.get(name, value) != value:
            raise BadInput(_("{field} is given twice", field=quote(name)))
        fields[name] = value
    return fields
