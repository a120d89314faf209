"""The deal text: a line for each column, then one for each row of the stock."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spider.formats.assemble import assemble, unsaid
from spider.formats.lines import COLUMN_HEADS, DECORATION, MARGIN, written_lines
from spider.formats.options import (
    HOUSE_RULE,
    NO,
    YES,
    read_finished,
    read_suits,
    read_yes_or_no,
)
from spider.formats.piles import Pile, has_cards, in_rows, read_pile
from spider.formats.places import BadDeal, Place
from spider.moves import COLUMNS
from spider.partial import UNKNOWN, AnyPosition, Cards
from spider.text import _

_ANSWER = "|".join(YES + NO)
_RULE = rf'(?i)(?:house rule\W*+)?{HOUSE_RULE}[ "]*+(?:[:=?,;]++|$|(?=(?:{_ANSWER})\b))'
_WORD = (
    r"(?i)(stock|deal|suits|finished)(?:(?<=finished)[ _](?:suits|runs))?"
    r" *+(?:[0-9]{1,2} *+(?=:))?(?:[:=]|\b)"
)
_NUMBER = (
    r"(?i)(?:((?:column|col\.?|pile) *+)|c *+)?([0-9]{1,2})(?:( *+[:.)])|(?=[ ,;]++[^♠♥♦♣shdc]))"
)
# Elsewhere, ## starts a comment.
_MASKS = r"(?=.*\w)[^#]*+##[ ,]*+(?:##(?:[ ,|]|$)|\|)"
_LONGEST_TITLE = 100  # lines


class _Line(NamedTuple):
    place: Place
    word: str  # "stock", "suits", "finished", "rule" or none
    number: int | None
    rest: str


def to_deal_text(position: AnyPosition) -> str:
    lines = [
        f"{_write(hidden)} | {_write(column.up)}" if hidden else _write(column.up) or "-"
        for hidden, column in zip(position.hidden, position.table.columns, strict=True)
    ]
    lines += [f"stock: {_write(row)}" for row in position.stock]
    suits, suits_in_play, finished = unsaid(position)
    settings = {"suits": suits_in_play or suits, "finished": finished}
    lines += [f"{name}: {value}" for name, value in settings.items() if value is not None]
    if position.table.deal_on_empty:
        lines.append("deal on empty: yes")
    return "\n".join(lines) + "\n"


def from_deal_text(text: str) -> AnyPosition:
    """The position in a tidied deal text, or `BadInput`."""
    contents = list(_contents(text))
    columns: list[tuple[int | None, Pile]] = []
    stock: list[Pile] = []
    suits = finished = None
    in_stock = deal_on_empty = False
    for place, word, number, rest in _without_title(_labelled(contents)):
        if word == "suits":
            suits = read_suits(rest, place)
        elif word == "finished":
            finished = read_finished(rest, place)
        elif word == "rule":
            deal_on_empty = read_yes_or_no(rest or True, place)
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
                raise _eleventh([*(column for _number, column in columns), pile])
    return assemble(_in_order(columns), stock, suits, finished, deal_on_empty)


def _write(cards: Cards) -> str:
    return " ".join(str(card or UNKNOWN) for card in cards)


def _contents(text: str) -> Iterator[tuple[Place, str]]:
    """Each line that says something, without its comment."""
    for place, whole in written_lines(text):
        masked = re.match(_MASKS, whole) and has_cards(whole)
        cards = whole.replace("##", UNKNOWN) if masked else whole
        content = re.sub(MARGIN, "", cards.partition("#")[0]).rstrip()
        if re.fullmatch(COLUMN_HEADS, content):
            problem = _(
                "the columns run down the page here: write a line for each one, as "
                "“spider deal --text” does"
            )
            raise BadDeal(problem, place)
        if not re.fullmatch(DECORATION, content):
            yield place, content


def _labelled(contents: list[tuple[Place, str]]) -> list[_Line]:
    numbers = [re.match(_NUMBER, content) for _place, content in contents]
    # Unless most columns have a number, the 7 of "7 JH" is a card that has lost its suit.
    numbered = sum(map(bool, numbers)) > COLUMNS // 2
    lines = []
    for (place, content), number in zip(contents, numbers, strict=True):
        if rule := re.match(_RULE, content):
            lines.append(_Line(place, "rule", None, content[rule.end() :].strip(' ,;."')))
        elif word := re.match(_WORD, content):
            lines.append(_Line(place, word[1].lower(), None, content[word.end() :]))
        elif number and (numbered or number[1] or number[3]):
            lines.append(_Line(place, "", int(number[2]), content[number.end() :]))
        else:
            lines.append(_Line(place, "", None, content))
    return lines


def _without_title(lines: list[_Line]) -> list[_Line]:
    """Above ten columns, whatever is not cards is a title. Above fewer, it may be a slip."""
    columns = sum(not each.word for each in lines)
    for index, first in enumerate(lines[:_LONGEST_TITLE]):
        columns -= not first.word
        if _is_pile(first) or (columns < COLUMNS and not first.word and has_cards(first.rest)):
            return [above for above in lines[:index] if _is_setting(above)] + lines[index:]
    raise BadDeal(_("there are no cards in that: write a line for each column, like KS 4H 9S | 7S"))


def _is_pile(first: _Line) -> bool:
    try:
        cards = read_pile(first.rest, first.place).cards
    except BadDeal:
        return False
    return len(cards) >= COLUMNS if first.word else any(cards) or not cards


def _is_setting(above: _Line) -> bool:
    values = {
        "suits": r"\W*([0-9]+|one|two|four|[SHDC]+)\W*",
        "finished": r"[SHDC\W]+",
        "rule": ".*",
    }
    return above.word in values and bool(re.fullmatch(f"(?i){values[above.word]}", above.rest))


def _eleventh(piles: list[Pile]) -> BadDeal:
    """The line too many is the last one, unless another was copied or broken in two."""
    copied = [
        pile for pile in piles if pile.cards and sum(p.cards == pile.cards for p in piles) > 1
    ]
    unbarred = [pile for pile in piles if pile.down is None]
    odd = unbarred if len(unbarred) == 1 else [pile for pile in copied if len(pile.cards) > 1]
    # Translators: “stock:” is what the player has to type, and stays in English.
    problem = _("an eleventh column: a deal has ten, and a row of the stock starts with “stock:”")
    return BadDeal(problem, *(pile.place for pile in odd or piles[-1:]))


def _in_order(columns: list[tuple[int | None, Pile]]) -> list[Pile]:
    numbered = {number: pile for number, pile in columns if number is not None}
    if sorted(numbered) in (list(range(COLUMNS)), list(range(1, COLUMNS + 1))):
        return [numbered[number] for number in sorted(numbered)]
    for number, (label, pile) in enumerate(columns, 1):
        if label not in (None, number):
            # Translators: {label} is the number that was typed before it.
            problem = _(
                "this is column {number}, but it is numbered {label}", number=number, label=label
            )
            raise BadDeal(problem, pile.place)
    return [pile for _label, pile in columns]
