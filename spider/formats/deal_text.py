"""The deal text: a line for each column, then one for each row of the stock."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spider.cards import Card
from spider.errors import BadInput
from spider.formats.assemble import assemble, unsaid
from spider.formats.piles import (
    Pile,
    at,
    has_cards,
    in_rows,
    line,
    read_finished,
    read_pile,
    read_suit_count,
)
from spider.moves import COLUMNS
from spider.position import Position
from spider.text import _

_LABEL = r"""(?ix)
    (?P<word>stock|deal|suits|finished) \ *+ (?:[0-9]{1,2}\ *+(?=:))? (?:[:=]|\b)
  | (?:(?:column|col\.?|pile|c)\ *+)? (?P<number>[0-9]{1,2}) (?:\ *+[:.)]|(?=[ ,;]++[^♠♥♦♣shdc]))
"""
_MARGIN = r"""^[ >*•"]*+(?:- ++(?=[^ #]))?"""  # of a quotation, a bullet or a spreadsheet's cell
_DECORATION = r"[ ,;]*|```.*|[-=_*~ ]{3,}|sep=."
_LONGEST_TITLE = 100  # lines
_COLUMN_HEADS = "[ ,;|]*" + "[ ,;|]+".join(str(n + 1) for n in range(COLUMNS)) + "[ ,;|]*"


class _Line(NamedTuple):
    place: str
    word: str  # "stock", "suits", "finished" or none
    number: int | None
    rest: str


def to_deal_text(position: Position) -> str:
    lines = [
        f"{_write(hidden)} | {_write(column.up)}" if hidden else _write(column.up) or "-"
        for hidden, column in zip(position.hidden, position.table.columns, strict=True)
    ]
    lines += [f"stock: {_write(row)}" for row in position.stock]
    settings = zip(("suits", "finished"), unsaid(position), strict=True)
    lines += [f"{name}: {value}" for name, value in settings if value is not None]
    return "\n".join(lines) + "\n"


def from_deal_text(text: str) -> Position:
    """The position in a tidied deal text, or `BadInput`."""
    columns: list[tuple[int | None, Pile]] = []
    stock: list[Pile] = []
    suits = finished = None
    in_stock = False
    for place, word, number, rest in _without_title(list(_lines(text))):
        if word == "suits":
            suits = read_suit_count(rest, place)
        elif word == "finished":
            finished = read_finished(rest, place)
        elif word:
            in_stock = bool(columns)  # its rows may follow with no label of their own
            stock += in_rows(read_pile(rest, place))
        else:
            pile = read_pile(rest, place)
            if in_stock and pile.down is None:
                stock += in_rows(pile)
            elif len(columns) < COLUMNS:
                columns.append((number, pile))
            else:
                raise at(
                    place,
                    _(
                        "an eleventh column: a deal has ten, and a row of the stock "
                        "starts with “stock:”"
                    ),
                )
    return assemble(_in_order(columns), stock, suits, finished)


def _write(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _lines(text: str) -> Iterator[_Line]:
    for number, whole in enumerate(text.split("\n"), 1):
        if not whole:
            continue
        if re.match(r"[^#]*+##[ ,]++##.*\w", whole) and has_cards(whole):
            raise at(
                line(number),
                _(
                    "some cards are hidden as {text}, and a deal can be played only if every card "
                    "is known",
                    text="##",
                ),
            )
        content = re.sub(_MARGIN, "", whole.partition("#")[0]).rstrip()
        if re.fullmatch(_DECORATION, content):
            continue
        if re.fullmatch(_COLUMN_HEADS, content):
            raise at(
                line(number),
                _(
                    "the columns run down the page here: write a line for each one, "
                    "as “spider deal "
                    "--text” does"
                ),
            )
        label = re.match(_LABEL, content)
        if label is None:
            yield _Line(line(number), "", None, content)
        else:
            numbered = int(label["number"]) if label["number"] else None
            word = (label["word"] or "").lower()
            yield _Line(line(number), word, numbered, content[label.end() :])


def _without_title(lines: list[_Line]) -> list[_Line]:
    """Above ten columns, whatever is not cards is a title. Above fewer, it may be a slip."""
    columns = sum(not each.word for each in lines)
    for index, first in enumerate(lines[:_LONGEST_TITLE]):
        columns -= not first.word
        if _is_pile(first) or (columns < COLUMNS and not first.word and has_cards(first.rest)):
            return [above for above in lines[:index] if _is_setting(above)] + lines[index:]
    raise BadInput(
        _("there are no cards in that: write a line for each column, like KS 4H 9S | 7S")
    )


def _is_pile(first: _Line) -> bool:
    try:
        cards = read_pile(first.rest, first.place).cards
    except BadInput:
        return False
    return len(cards) >= COLUMNS if first.word else True


def _is_setting(above: _Line) -> bool:
    values = {"suits": r"(?i)\W*([0-9]+|one|two|four)\W*", "finished": r"(?i)[SHDC\W]+"}
    return above.word in values and re.fullmatch(values[above.word], above.rest) is not None


def _in_order(columns: list[tuple[int | None, Pile]]) -> list[Pile]:
    numbered = {number: pile for number, pile in columns if number is not None}
    if sorted(numbered) in (list(range(COLUMNS)), list(range(1, COLUMNS + 1))):
        return [numbered[number] for number in sorted(numbered)]
    for number, (label, pile) in enumerate(columns, 1):
        if label not in (None, number):
            raise at(
                pile.place,
                _(
                    "this is column {number}, but it is numbered {label}",
                    number=number,
                    label=label,
                ),
            )
    return [pile for _, pile in columns]
