"""One reader for every format."""

from spider.errors import BadInput
from spider.formats import json_object, solvitaire
from spider.formats.deal_file import from_deal_file
from spider.formats.deal_text import from_deal_text
from spider.formats.decoding import decode, tidy
from spider.position import Position
from spider.text import _


def read_deal(source: str | bytes) -> Position:
    """The position in a deal file, a deal text or Solvitaire's JSON. `BadInput` says why not."""
    text = tidy(decode(source))
    if not text.strip():
        raise BadInput(_("that is empty: there is no deal in it"))
    data = json_object.find_object(text)
    if data is None:
        return from_deal_text(text)
    if solvitaire.PILES in data and "columns" not in data:
        return solvitaire.from_solvitaire(data)
    # `spider verify --json` wraps the deal file, and its output should be fit to pipe onwards.
    return from_deal_file(data if "columns" in data else data.get("position"))
