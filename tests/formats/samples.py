"""One deal in each format, and a way to see why something is refused."""

import json

import pytest

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.formats import read_deal, to_deal_file, to_deal_text

DEAL = DealId(4, 7).opening()
TEXT = to_deal_text(DEAL)
LINES = TEXT.splitlines()
FILE = to_deal_file(DEAL)
JSON = json.dumps(FILE, indent=1)


def solvitaire(position):
    def write(card):
        return str(card).replace("T", "10")

    piles = [
        [write(card).lower() for card in hidden] + [write(card) for card in column.up]
        for hidden, column in zip(position.hidden, position.table.columns, strict=True)
    ]
    stock = [write(card) for row in position.stock for card in row]
    return {"tableau piles": piles, "foundations": [""] * 8, "stock": stock[::-1]}


def refusal(source, read=read_deal):
    with pytest.raises(BadInput) as raised:
        read(source if isinstance(source, str | bytes) else json.dumps(source))
    return str(raised.value)


def with_line(number, text):
    """The sample text with one line replaced."""
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]])
