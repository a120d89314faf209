"""The lessons, in order. Each is a table, a goal, and one way there with a word for each move."""

from collections.abc import Callable
from typing import NamedTuple

from spider.cards import PACKS, parse_card
from spider.moves import COLUMNS, Move, parse_move
from spider.position import Position
from spider.table import Column, Table
from spider.text import _

# These fill the columns that a lesson has no use for.
_BYSTANDERS = ("QS 4S | QH", "3S JS 6S | 2S", "TS | QS", "5S QS | 2H")


class Lesson(NamedTuple):
    name: str  # what is stored once it is finished
    title: str
    task: str
    start: Position
    reached: Callable[[Table], bool]
    way: dict[Move, str]  # in order
    moral: str
    led: bool = False  # the arrows show without being asked for
    most_moves: int | None = None


def lessons() -> tuple[Lesson, ...]:
    return (
        _first_moves(),
        _whole_run(),
        _mixed_suits(),
        _in_suit(),
        _empty_column(),
        _king(),
        _two_gaps(),
        _before_a_deal(),
    )


def _first_moves() -> Lesson:
    start = _table("JS 9S | 6S", "KS 4S | 7S", "5S QS | 8S", "3S | TS")
    return Lesson(
        "first-moves",
        _("First moves"),
        _("Turn over three face-down cards."),
        start,
        lambda table: table.face_down <= start.table.face_down - 3,
        _way(
            ("1-2", _("Tap the 6. A card goes on one that is one rank higher.")),
            ("3-1", _("A card has turned over: a 9. Now the 8 has somewhere to go.")),
            ("2-1x2", _("Tap the 7. The 6 comes along, because they make a run.")),
        ),
        _("Every card that you turn over gives you new moves."),
        led=True,
    )


def _whole_run() -> Lesson:
    return Lesson(
        "whole-run",
        _("A whole run"),
        _("Build one run from the king down to the ace."),
        _table("6S | KS QS JS TS", "QS | 9S 8S 7S", "JS | 6S 5S 4S", "KS | 3S 2S AS"),
        lambda table: bool(table.finished),
        _way(
            ("2-1x3", _("Tap the 9, the highest card of its run.")),
            ("3-1x3", _("Now the 6 and its run.")),
            ("4-1x3", _("The last three cards complete it.")),
        ),
        _("A whole run leaves the table. Eight of them win the game."),
        led=True,
    )


def _mixed_suits() -> Lesson:
    return Lesson(
        "mixed-suits",
        _("Mixed suits"),
        _("Turn over a card in column 1."),
        _table("5H JS | 9H 8S", "4S | TS", "QH | 9S"),
        lambda table: table.columns[0].down < 2,
        _way(
            ("1-3", _("A heart and a spade cannot move together. Move the 8 first.")),
            ("1-2", _("Now the 9 is free to go on the 10.")),
        ),
        _("Any suit can go on any other, but only cards of one suit move together."),
    )


def _in_suit() -> Lesson:
    start = _table("QS 4H | 6H", "KH | 7S", "JH 4S | 7H", "5S | 8S")
    return Lesson(
        "in-suit",
        _("Build in suit"),
        _("Turn over a card in column 1 and one in column 3, in two moves."),
        start,
        lambda table: table.columns[0].down < 2 and table.columns[2].down < 2,
        _way(
            ("1-3", _("Both 7s take the 6, but only on the heart does it make a run.")),
            ("3-4x2", _("So the 7 can still move, and takes the 6 with it.")),
        ),
        _("A card on its own suit blocks nothing. On another suit, it pins the card beneath."),
        most_moves=2,
    )


def _empty_column() -> Lesson:
    return Lesson(
        "empty-column",
        _("An empty column"),
        _("Turn over a card in column 1, and end with column 3 empty again."),
        _table("5H KS | 9H 8S", "4S | TS", ""),
        lambda table: table.columns[0].down < 2 and not table.columns[2].up,
        _way(
            ("1-3", _("Park the 8 in the empty column.")),
            ("1-2", _("Now the 9 can go on the 10.")),
            ("3-2", _("Fetch the 8 back, and the column is empty again.")),
        ),
        _("Borrow an empty column and give it back, and you can use it again and again."),
    )


def _king() -> Lesson:
    return Lesson(
        "king",
        _("Room for a king"),
        _("Turn over a card in column 1."),
        _table("9S 4H 8H | KS QS", "9H KH", "5H", "JH | 6S"),
        lambda table: table.columns[0].down < 3,
        _way(
            ("3-4", _("A king moves only to an empty column. Make one: move the lone 5.")),
            # Translators: "it" is the empty column, and the cards that he hides are face down.
            ("1-3x2", _("Give it to the king that hides cards. The other king hides none.")),
        ),
        _("A king keeps an empty column for a long time, so make it pay with a new card."),
    )


def _two_gaps() -> Lesson:
    return Lesson(
        "two-gaps",
        _("Two empty columns"),
        _("Turn over a card in column 1, and end with both columns empty again."),
        _table("4H KS | 9H 8S 7H", "4S | TS", "", ""),
        lambda table: table.columns[0].down < 2 and len(table.empty_columns) >= 2,
        _way(
            ("1-3", _("Three cards, and no two make a run. Park the 7.")),
            ("1-4", _("Park the 8.")),
            ("1-2", _("Move the 9.")),
            ("4-2", _("Fetch the 8 back.")),
            ("3-2", _("Fetch the 7 back.")),
        ),
        _("Each empty column lets you move one more change of suit."),
    )


def _before_a_deal() -> Lesson:
    def joined(column: Column) -> bool:
        return Column(column.down, column.up[:-1]).movable > 1

    return Lesson(
        "before-a-deal",
        _("Before you deal"),
        _("Put both 8s on the 9s of their own suits. Then deal."),
        _table("4H | 9S 8H", "5S | 9H 8S", "", "KH | JS 4S", stock="3H KH 6S TH 5H 7H JH 4H KS 6H"),
        lambda table: not table.deals_left and sum(map(joined, table.columns)) >= 2,
        _way(
            ("1-3", _("Each 8 is on the wrong 9. Park one of them.")),
            ("2-1", _("Spade on spade.")),
            ("3-2", _("Heart on heart.")),
            ("4-3", _("An empty column must be filled before a deal. Use the stray 4.")),
            ("D", _("There is nothing more to tidy, so deal.")),
        ),
        _("A deal buries every column. What you tidy first stays tidy underneath."),
    )


def _way(*steps: tuple[str, str]) -> dict[Move, str]:
    return {parse_move(move): why for move, why in steps}


def _table(*columns: str, stock: str = "") -> Position:
    """Each column is written as in a deal text. These few cards make no whole pack."""
    piles = [text.rpartition("|") for text in (*columns, *_BYSTANDERS * 2)[:COLUMNS]]
    hidden = tuple(tuple(map(parse_card, down.split())) for down, _bar, _up in piles)
    shown = tuple(
        Column(len(down.split()), tuple(map(parse_card, up.split()))) for down, _bar, up in piles
    )
    rows = (tuple(map(parse_card, stock.split())),) if stock else ()
    return Position(Table(shown, len(rows), "", PACKS[2]), hidden, rows)
