"""A finished game as History keeps it: its deal, its line at two letters a move, and its figures.

Unlike a game under way it is not replayed when it is read, since hundreds are read at once.
"""

import datetime
import string
from binascii import crc32
from typing import NamedTuple

from spider.cards import KING, PACKS
from spider.deal_ids import DealId, parse_deal_id
from spider.moves import COLUMNS, DEAL, LONGEST_LINE, Line, Move, Shift
from spider.partial import AnyPosition
from spider.play.documents import Fields, Format, bad_field, field, one_of, optional, whole
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History
from spider.play.results import DAILY_LEVEL
from spider.play.saves import decode_catching_up, decode_date

LAST_SECOND = (1 << 32) - 1
_LETTERS = string.digits + string.ascii_letters
_LONGEST_TABLE, _MOST_HINTS, _MOST_KINDS = 2000, 100_000, 40


class Marks(NamedTuple):
    """What a finished review made of the game."""

    accuracy: int  # per cent
    costs: tuple[tuple[str, int], ...] = ()  # each kind of mistake, and the points that it cost


class PastGame(NamedTuple):
    identity: str  # the same for every copy of the game, however it ended
    ended: int  # in seconds since 1970
    mode: Mode
    deal_id: DealId | None
    table: str  # deal text, if there is no id
    suits: int
    deal_on_empty: bool
    date: datetime.date | None
    packed_line: str
    outcome: Outcome
    moves: int
    undos: int
    hints: int
    coached: bool
    seconds: int
    marks: Marks | None = None
    catching_up: bool = False

    @property
    def length(self) -> int:
        return len(self.packed_line) // 2

    @property
    def level(self) -> int | None:
        """The records that it belongs to."""
        return {Mode.DAILY: DAILY_LEVEL, Mode.FREE: self.suits}.get(self.mode)

    def game(self) -> Game:
        """Replayed under the rules, which raises `SpiderError` if it has been tampered with."""
        from spider.formats import read_any_deal

        opening = self.deal_id.opening() if self.deal_id else read_any_deal(self.table)
        lines = [unpack_line(self.packed_line)] if self.packed_line else []
        return Game(
            History.of(opening.with_deal_on_empty(self.deal_on_empty), lines, len(lines)),
            self.mode,
            self.deal_id,
            self.date,
            moves=self.moves,
            undos=self.undos,
            hinted=("",) * self.hints,
            coached=self.coached,
            seconds=self.seconds,
            outcome=self.outcome,
            catching_up=self.catching_up,
        )


def line_to_keep(game: Game) -> Line:
    """A game that was given up back at its opening is known by the moves that were taken back."""
    return (game.line or game.history.whole_line)[:LONGEST_LINE]


def identity_of(game: Game) -> str:
    daily = game.mode is Mode.DAILY
    name = f"{game.date}" if daily else f"{game.mode} {game.deal_id} {game.tag}"
    return f"{crc32(name.encode()):08x}"


def past_game(game: Game, ended: int) -> PastGame:
    assert game.outcome is not None
    return PastGame(
        identity_of(game),
        min(max(ended, 0), LAST_SECOND),
        game.mode,
        game.deal_id,
        "" if game.deal_id else table_text(game.opening),
        game.suits,
        game.deal_on_empty,
        game.date,
        pack_line(line_to_keep(game)),
        game.outcome,
        game.moves,
        game.undos,
        min(game.hints, _MOST_HINTS),
        game.coached,
        int(game.seconds),
        catching_up=game.catching_up,
    )


def table_text(position: AnyPosition) -> str:
    from spider.formats import to_deal_text

    return to_deal_text(position).strip()


def pack_line(line: Line) -> str:
    places = (divmod(_number(move), len(_LETTERS)) for move in line)
    return "".join(_LETTERS[high] + _LETTERS[low] for high, low in places)


def unpack_line(packed: str) -> Line:
    digits = [_LETTERS.index(letter) for letter in packed]
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return tuple(_move(high * len(_LETTERS) + low) for high, low in pairs)


def packed_line_in(fields: Fields, name: str) -> str:
    packed = field(fields, name, str)
    if len(packed) % 2 or len(packed) > 2 * LONGEST_LINE or packed.strip(_LETTERS):
        raise bad_field(name)
    return packed


def table_in(fields: Fields) -> str:
    if len(table := field(fields, "table", str)) > _LONGEST_TABLE:
        raise bad_field("table")
    return table


def identity_in(fields: Fields) -> str:
    identity = field(fields, "identity", str)
    if len(identity) != len(f"{0:08x}") or identity.strip(string.hexdigits):
        raise bad_field("identity")
    return identity


def _number(move: Move) -> int:
    if isinstance(move, Shift):
        return (move.count * COLUMNS + move.source) * COLUMNS + move.target
    return 0


def _move(number: int) -> Move:
    count, columns = divmod(number, COLUMNS * COLUMNS)
    return Shift(*divmod(columns, COLUMNS), min(count, KING)) if count else DEAL


def _encode(past: PastGame) -> Fields:
    return {
        "identity": past.identity,
        "ended": past.ended,
        "mode": past.mode,
        "deal": past.deal_id and str(past.deal_id),
        "table": past.table,
        "suits": past.suits,
        "deal_on_empty": past.deal_on_empty,
        "date": past.date and past.date.isoformat(),
        "line": past.packed_line,
        "outcome": past.outcome,
        "moves": past.moves,
        "undos": past.undos,
        "hints": past.hints,
        "coached": past.coached,
        "seconds": past.seconds,
        "accuracy": past.marks and past.marks.accuracy,
        "costs": dict(past.marks.costs if past.marks else ()),
        "catching_up": past.catching_up,
    }


def _decode(fields: Fields) -> PastGame:
    mode, deal = one_of(fields, "mode", tuple(Mode)), optional(fields, "deal", str)
    return PastGame(
        identity_in(fields),
        whole(fields, "ended", most=LAST_SECOND),
        mode,
        None if deal is None else parse_deal_id(deal),
        table_in(fields),
        one_of(fields, "suits", PACKS),
        field(fields, "deal_on_empty", bool),
        decode_date(fields, mode),
        packed_line_in(fields, "line"),
        one_of(fields, "outcome", tuple(Outcome)),
        whole(fields, "moves"),
        whole(fields, "undos"),
        whole(fields, "hints", most=_MOST_HINTS),
        field(fields, "coached", bool),
        whole(fields, "seconds"),
        None if fields.get("accuracy") is None else _decode_marks(fields),
        decode_catching_up(fields),
    )


def _decode_marks(fields: Fields) -> Marks:
    costs = field(fields, "costs", dict)
    if len(costs) > _MOST_KINDS:
        raise bad_field("costs")
    return Marks(
        whole(fields, "accuracy", most=100), tuple((kind, whole(costs, kind)) for kind in costs)
    )


PAST_GAME = Format("past-game", _encode, _decode)
