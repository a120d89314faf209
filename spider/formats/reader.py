"""One reader for every format, which it tells from the content."""

import re

from spider.errors import BadInput
from spider.formats import card_list, coolo, grid, json_object, solvitaire
from spider.formats.assemble import fully_known
from spider.formats.deal_file import from_any_deal_file
from spider.formats.deal_text import from_deal_text
from spider.formats.decoding import decode, tidy
from spider.formats.lines import is_stock_line, written_lines
from spider.formats.piles import BARS, count_cards
from spider.formats.places import BadDeal
from spider.formats.saved_games import read_saved_game
from spider.partial import AnyPosition
from spider.position import Position
from spider.text import _


def read_deal(source: str | bytes) -> Position:
    """Like `read_any_deal`, but it refuses a deal with unknown cards."""
    return fully_known(read_any_deal(source))


def read_any_deal(source: str | bytes) -> AnyPosition:
    """The position in a text or a file of any format. `BadInput` says why there is none."""
    if saved := read_saved_game(source):
        return saved
    written = decode(source)
    text = tidy(written)
    if not text.strip():
        raise BadInput(_("that is empty: there is no deal in it"))
    data = json_object.find_object(text)
    if data is None:
        return _from_text(text, written)
    if solvitaire.PILES in data and "columns" not in data:
        return solvitaire.from_solvitaire(data)
    # `spider verify --json` wraps the deal file, and its output should be fit to pipe onwards.
    return from_any_deal_file(data if "columns" in data else data.get("position"))


def _from_text(text: str, written: str) -> AnyPosition:
    if coolo.is_coolo(text):
        return coolo.from_coolo(text)
    lines = [line for _place, line in written_lines(text) if count_cards(line)]
    if any(len(re.findall(f"[{BARS}]", line)) == 1 for line in lines):
        return from_deal_text(text)
    if not any(map(is_stock_line, lines)):
        if re.search(grid.DRAW, text):
            return grid.from_grid(tidy(grid.without_tabs(written)))
        if position := card_list.from_headed_list(text):
            return position
    try:
        return from_deal_text(text)
    except BadDeal as problem:
        raise card_list.what_is_unsaid(text) or problem from None
