"""Spider Solitaire. These names, and those that docs/python-api.md lists, are the public ones."""

from typing import TYPE_CHECKING

from spider.cards import Card
from spider.deal_ids import DealId, parse_deal_id
from spider.errors import BadInput, SpiderError
from spider.moves import DEAL, Move, Shift, format_line, parse_line
from spider.partial import PartialPosition
from spider.position import IllegalMove, Position, replay
from spider.rules import legal_moves
from spider.table import Table

if TYPE_CHECKING:
    from spider.formats import read_any_deal, read_deal, to_deal_file, to_deal_text
else:

    def __getattr__(name: str) -> object:
        """The readers and writers load at their first use: most visits to the page need none."""
        if name not in __all__:
            raise AttributeError(f"module 'spider' has no attribute {name!r}")
        from spider import formats

        return getattr(formats, name)


__all__ = [
    "DEAL",
    "BadInput",
    "Card",
    "DealId",
    "IllegalMove",
    "Move",
    "PartialPosition",
    "Position",
    "Shift",
    "SpiderError",
    "Table",
    "format_line",
    "legal_moves",
    "parse_deal_id",
    "parse_line",
    "read_any_deal",
    "read_deal",
    "replay",
    "to_deal_file",
    "to_deal_text",
]
