"""Links: what the part of an address after the `#` opens."""

import datetime
import re
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias
from urllib.parse import quote, unquote_plus

from spider.deal_ids import DealId, parse_deal_id
from spider.errors import LARGEST_INPUT, BadInput
from spider.moves import LONGEST_LINE, Line, Move, format_line, parse_move
from spider.partial import AnyPosition, CardNeeded, PartialPosition, play_any
from spider.position import IllegalMove, Position
from spider.rules import legal_moves
from spider.text import _

DAILY_FRAGMENT = "#daily"
SOLVER_FRAGMENT = "#solver"

_SENTENCE_MARKS = ".,;:!?)]>…\"'”’ "  # which cling to a link that is written in a sentence
_HOUSE_RULE = "deal_on_empty"


@dataclass(frozen=True, slots=True)
class Replay:
    line: Line  # legal from the link's deal
    cut: bool = False  # the link had more, but the rest is lost or damaged


@dataclass(frozen=True, slots=True)
class DailyLink:
    pass


@dataclass(frozen=True, slots=True)
class SolverLink:
    """To enter the table of a game in another app."""


@dataclass(frozen=True, slots=True)
class PuzzleLink:
    date: datetime.date | None = None  # None is today


@dataclass(frozen=True, slots=True)
class DealLink:
    deal: DealId
    replay: Replay | None = None
    deal_on_empty: bool = False

    @property
    def position(self) -> Position:
        return self.deal.opening().with_deal_on_empty(self.deal_on_empty)


@dataclass(frozen=True, slots=True)
class TableLink:
    position: Position
    replay: Replay | None = None


@dataclass(frozen=True, slots=True)
class FollowLink:
    """A table with unknown cards."""

    position: PartialPosition
    replay: Replay | None = None  # the moves that have been made


Link: TypeAlias = DailyLink | PuzzleLink | DealLink | TableLink | FollowLink | SolverLink


def make_fragment(
    start: DealId | AnyPosition, line: Line | None = None, deal_on_empty: bool = False
) -> str:
    """The fragment, `#` included, that opens a deal or a position, or with a line its replay."""
    if isinstance(start, DealId):
        fragment = f"#deal={start}"
    else:
        deal_on_empty |= start.table.deal_on_empty
        fragment = f"#table={quote(_text_of(start), safe='')}"
    fragment += f"&{_HOUSE_RULE}=1" * deal_on_empty
    if line is None:
        return fragment
    # The count comes first, so that it is still there to tell when the line has been cut.
    return f"{fragment}&moves={len(line)}&line={format_line(line).replace(' ', '_')}"


def make_discreet_fragment(start: DealId | AnyPosition, deal_on_empty: bool = False) -> str:
    """Like `make_fragment`, but nobody can read a table's cards from it."""
    if isinstance(start, DealId):
        return make_fragment(start, deal_on_empty=deal_on_empty)
    packed = b2a_base64(zlib.compress(_text_of(start).encode()), newline=False).decode()
    fragment = "#packed=" + packed.rstrip("=").replace("+", "-").replace("/", "_")
    return fragment + f"&{_HOUSE_RULE}=1" * (deal_on_empty or start.table.deal_on_empty)


def make_puzzle_fragment(date: datetime.date | None) -> str:
    return f"#puzzle={date}" if date else "#puzzle"


def parse_fragment(fragment: str) -> Link | None:
    """What a fragment (with or without its `#`) opens. None if it is not ours; else `BadInput`."""
    if len(fragment) > LARGEST_INPUT:
        raise BadInput(_("that is over 1 MB, far too big for a deal"))
    pairs = (part.partition("=") for part in fragment.removeprefix("#").split("&"))
    fields = {
        name.lower().removeprefix("amp;").rstrip(_SENTENCE_MARKS): unquote_plus(value)
        for name, _, value in pairs
    }
    house_rule = fields.get(_HOUSE_RULE, "").rstrip(_SENTENCE_MARKS).lower() in ("1", "true", "yes")
    if "deal" in fields:
        deal = parse_deal_id(fields["deal"].rstrip(_SENTENCE_MARKS))
        return DealLink(
            deal, _replay(deal.opening().with_deal_on_empty(house_rule), fields), house_rule
        )
    if "table" in fields or "packed" in fields:
        from spider.formats import read_any_deal

        try:
            position = read_any_deal(
                fields["table"] if "table" in fields else _unpack(fields["packed"])
            )
        except BadInput as problem:
            raise BadInput(
                _("the deal in this link is cut short or damaged: {problem}", problem=problem)
            ) from None
        if position.won:
            raise BadInput(_("the table in this link has no cards, so there is nothing to play"))
        position = position.with_deal_on_empty(house_rule or position.table.deal_on_empty)
        if isinstance(position, PartialPosition):
            return FollowLink(position, _replay(position, fields))
        return TableLink(position, _replay(position, fields))
    if "daily" in fields:
        return DailyLink()
    if "solver" in fields:
        return SolverLink()
    if "puzzle" in fields:
        return _puzzle_link(fields["puzzle"].rstrip(_SENTENCE_MARKS))
    if "line" in fields:
        raise BadInput(_("this link has moves, but no deal to play them on"))
    return None


def _puzzle_link(date: str) -> PuzzleLink:
    try:
        return PuzzleLink(datetime.date.fromisoformat(date) if date else None)
    except ValueError:
        raise BadInput(_("its “{name}” is missing or wrong", name="puzzle")) from None


def _text_of(position: AnyPosition) -> str:
    from spider.formats import to_deal_text

    return to_deal_text(position.with_deal_on_empty(False)).strip()


def _unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        squeezed = a2b_base64(packed.replace("-", "+").replace("_", "/") + "==")
        text = unpacker.decompress(squeezed, LARGEST_INPUT)
        if unpacker.eof:
            return text
    raise BadInput(_("it is cut off or garbled"))


def _replay(position: AnyPosition, fields: dict[str, str]) -> Replay | None:
    if "line" not in fields and "moves" not in fields:
        return None
    # A `%` that is still here is the stump of an escaped gap.
    text = re.sub("_|%.?$", " ", fields.get("line", ""))
    notations = text.rstrip(_SENTENCE_MARKS).split(maxsplit=LONGEST_LINE)
    if len(notations) > LONGEST_LINE:
        raise BadInput(_("the line has more than {limit} moves", limit=LONGEST_LINE))
    ends_in_a_gap = text.endswith(" ")
    if "moves" in fields:
        cut = "line" not in fields or fields["moves"] != str(len(notations))
    else:
        cut = ends_in_a_gap or text.endswith(("…", "..."))

    line: list[Move] = []
    for number, notation in enumerate(notations, 1):
        if cut and number == len(notations) and not ends_in_a_gap and _unsure(position, notation):
            break
        try:
            step = play_any(position, parse_move(notation))
        except (BadInput, IllegalMove, CardNeeded):
            return Replay(tuple(line), cut=True)
        position = step.position
        line.append(step.move)
    return Replay(tuple(line), cut)


def _unsure(position: AnyPosition, notation: str) -> bool:
    """Whether this could be the stump of another move, as `3-1` is of `3-10`."""
    others = (str(move) for move in legal_moves(position.table))
    return any(other != notation and other.startswith(notation) for other in others)
