"""A flat list of cards. Under the heading `spider` its order is known, and otherwise it is not."""

import re
from collections.abc import Iterable
from itertools import takewhile

from spider.formats.assemble import assemble
from spider.formats.lines import COLUMN_HEADS, MARGIN, is_stock_line, written_lines
from spider.formats.options import take_options
from spider.formats.piles import ALL_CARDS, Pile, count_cards, has_cards, in_rows, read_pile
from spider.formats.places import BadDeal, Place, Unclear
from spider.moves import COLUMNS
from spider.partial import AnyPosition
from spider.text import _, ngettext

_HEADING = r'(?im)^[ >*•",;]*+spider[ ",;:]*+(?:$|(?=#|(?:\w{2,3}[ ",;]++){9}))'
_EMPTY_COLUMN = r"(?im)^ *+(?=[^ #\n])(?:[0-9]++[:.)] *+)?(?:[-–—]{1,2}|\(?empty\)?)? *+(?:#|$)"
_COLUMNS_OR_GRID = r'(?im)##[ ,;]++##|^[ >*•"-]*+stock\b'
_HEIGHTS = [6] * 4 + [5] * 6  # of an opening's columns
_LONGEST_COLUMN = 40  # a longer line of cards is a list


def is_opening(heights: Iterable[int]) -> bool:
    return sorted(heights, reverse=True) == _HEIGHTS


def from_headed_list(text: str) -> AnyPosition | None:
    """None if `spider` is not there, or is only the title above columns or a grid."""
    heading = re.search(_HEADING, text)
    if heading is None:
        return None
    below = "\n" * text.count("\n", 0, heading.end()) + text[heading.end() :]
    uncommented = ((place, line.partition("#")[0]) for place, line in written_lines(below))
    lines = [(place, line) for place, line in uncommented if has_cards(line)]
    counts = [count_cards(line) for _place, line in lines]
    if not counts or is_opening(counts[:COLUMNS]) or re.search(_COLUMNS_OR_GRID, below):
        return None
    wrapped = counts[:-1] == [counts[0]] * (COLUMNS - 1) and counts[0] >= COLUMNS
    if not wrapped and len(lines) + len(re.findall(_EMPTY_COLUMN, below)) == COLUMNS:
        return None
    piles = (read_pile(re.sub(MARGIN, "", line), place) for place, line in lines)
    cards = tuple(card for pile in piles for card in pile.cards)
    if len(cards) != ALL_CARDS:
        problem = ngettext(
            "a list headed “spider” has all 104 cards, and this one has {n}",
            "a list headed “spider” has all 104 cards, and this one has {n}",
            len(cards),
        )
        raise BadDeal(problem)
    dealt = sum(_HEIGHTS)
    columns = [
        Pile(Place("column", index + 1), cards[index:dealt:COLUMNS], height - 1)
        for index, height in enumerate(_HEIGHTS)
    ]
    stock = in_rows(Pile(Place("stock"), cards[dealt:]))[::-1]
    return assemble(columns, stock, *take_options(written_lines(text))[0])


def what_is_unsaid(text: str) -> Unclear | None:
    """For cards that no format could read, if they look like a list or a grid."""
    lines = [line for _place, line in written_lines(text)]
    if "[" in text and any(re.fullmatch(COLUMN_HEADS, line) for line in lines):
        return None  # our own drawing, for which deal text's refusal has better advice
    columns = takewhile(lambda line: not is_stock_line(line), lines)
    rows = [line for line in columns if has_cards(line) and count_cards(line)]
    counts = [count_cards(line) for line in rows]
    if not rows:
        return None
    if len(rows) > 1 and counts[0] == COLUMNS and re.search(r"(?i)##|\?\?|xx", rows[0]):
        # Translators: leave "draw: 50" as it is.
        return Unclear(_("this grid does not say how many cards the stock has (like “draw: 50”)"))
    in_rows_of_ten = counts[0] in (COLUMNS - 1, COLUMNS) and counts == sorted(counts, reverse=True)
    if len(rows) == COLUMNS and not in_rows_of_ten:
        return None
    long = max(counts) > _LONGEST_COLUMN or len(rows) > _LONGEST_COLUMN
    by_column = is_opening(counts[:COLUMNS])
    if (sum(counts) == ALL_CARDS and not by_column) or (long and sum(counts) < ALL_CARDS):
        return Unclear(
            _(
                "this list does not say if it goes by rows or by columns, which columns get six "
                "cards, or which end of the stock comes first"
            )
        )
    if by_column or (len(rows) > 1 and (in_rows_of_ten or counts[0] == COLUMNS)):
        return Unclear(
            _(
                "this grid does not show which cards are face down, or whether its lines are rows "
                "or columns"
            )
        )
    return None
