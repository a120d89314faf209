"""The lines of a text, and the marks around them that say nothing."""

import re
from itertools import islice

from spider.formats.piles import count_cards
from spider.formats.places import BadDeal, Place
from spider.moves import COLUMNS
from spider.text import _

MARGIN = r"""^[ >*•"]*+(?:- ++(?=[^ #]))?"""  # of a quotation, a bullet or a spreadsheet's cell
DECORATION = r"[ ,;]*|```.*|[-=_*~ ]{3,}|sep=."
COLUMN_HEADS = "[ ,;|]*" + "[ ,;|]+".join(str(n + 1) for n in range(COLUMNS)) + "[ ,;|]*"
_BLANK_OR_COMMENT = r"[ ,;]*+$| *+#(?!#[ ,;|]|#$)"
_MOST_LINES = 1000


def written_lines(text: str) -> list[tuple[Place, str]]:
    """Those that are neither blank nor plainly a comment: `##` may be an unknown card."""
    skipped = re.compile(_BLANK_OR_COMMENT).match
    lines = enumerate(text.split("\n"), 1)
    written = (
        (Place("line", number), line) for number, line in lines if line and not skipped(line)
    )
    found = list(islice(written, _MOST_LINES + 1))
    if len(found) > _MOST_LINES:
        raise BadDeal(_("that has far too many lines for a deal"))
    return found


def is_stock_line(line: str) -> bool:
    """As deal text has them, and unlike a title such as "Deal 4S"."""
    return bool(re.match(r"(?i)\W*+(?:stock|deal)\b", line)) and count_cards(line) >= COLUMNS
