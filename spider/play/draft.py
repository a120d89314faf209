"""The table of a game in another app, while it is being entered. It need not add up yet."""

from dataclasses import dataclass, replace
from typing import Any

from spider.cards import KING, PACKS, RUNS_TO_WIN, SUITS, parse_card
from spider.errors import BadInput
from spider.moves import COLUMNS
from spider.partial import PartialPosition, as_seen
from spider.play.documents import Fields, Format, bad_field, field, list_of, whole
from spider.play.following import check_cards
from spider.play.session import Session
from spider.table import Column, Table
from spider.text import _

MOST_DEALS = MOST_DOWN = 5
_USUAL_DOWN = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)
_ALL_CARDS = RUNS_TO_WIN * KING
_NAME = "draft"


@dataclass(frozen=True, slots=True)
class Draft:
    table: Table
    just_dealt: bool = True  # so each column has one face-up card

    @property
    def has_cards(self) -> bool:
        return any(column.up for column in self.table.columns)

    @property
    def unfinished_columns(self) -> list[int]:
        columns = enumerate(self.table.columns)
        return [at for at, column in columns if not column.up and (column.down or self.just_dealt)]

    @property
    def faulty_columns(self) -> list[int]:
        """The unfinished ones, or else those with a card too many, as after a change of suits."""
        surplus, columns = {*as_seen(self.table).surplus}, enumerate(self.table.columns)
        return self.unfinished_columns or [at for at, column in columns if surplus & {*column.up}]

    @property
    def column_in_hand(self) -> int:
        """Where the work was left. In a game under way, the last column begun may lack cards."""
        unfinished = next(iter(self.unfinished_columns), 0)
        return unfinished if self.just_dealt else max(unfinished - 1, 0)

    @property
    def cards_wanted(self) -> int:
        """How many cards the stock and the finished runs leave for the columns."""
        table = self.table
        return max(0, _ALL_CARDS - KING * len(table.finished) - COLUMNS * table.deals_left)

    @property
    def is_complete(self) -> bool:
        return not self.unfinished_columns and self.table.cards == self.cards_wanted

    def with_table(self, **changes: Any) -> "Draft":
        return replace(self, table=replace(self.table, **changes))

    def with_column(self, at: int, column: Column) -> "Draft":
        columns = self.table.columns
        return self.with_table(columns=(*columns[:at], column, *columns[at + 1 :]))

    def deal(self) -> PartialPosition:
        """`BadInput` says what does not add up."""
        table, deal = self.table, as_seen(self.table)
        if unfinished := self.unfinished_columns:
            raise BadInput(_("Column {column} needs a face-up card.", column=unfinished[0] + 1))
        if not self.cards_wanted:
            raise BadInput(_("That many deals and finished runs leave no cards for the columns."))
        if table.cards != self.cards_wanted:
            raise BadInput(
                _(
                    "Cards: {count}, but there should be {total}. Check the face-down cards, the "
                    "deals left and the finished runs.",
                    count=table.cards,
                    total=self.cards_wanted,
                )
            )
        check_cards(deal)
        return deal


def read_draft(session: Session) -> Draft:
    """The work in hand, or else an opening with no card entered."""
    if draft := session.vault.read(_NAME, DRAFT):
        return draft
    columns = tuple(Column(down, ()) for down in _USUAL_DOWN)
    return Draft(Table(columns, MOST_DEALS, "", PACKS[session.settings.suits]))


def write_draft(session: Session, draft: Draft | None) -> None:
    session.vault.write(_NAME, DRAFT, draft)
    session.vault.flush()


def _encode(draft: Draft) -> Fields:
    table = draft.table
    return {
        "pack": table.pack,
        "down": [column.down for column in table.columns],
        "up": [" ".join(map(str, column.up)) for column in table.columns],
        "deals_left": table.deals_left,
        "finished_suits": table.finished,
        "deal_on_empty": table.deal_on_empty,
        "just_dealt": draft.just_dealt,
    }


def _decode(fields: Fields) -> Draft:
    pack, finished = field(fields, "pack", str), field(fields, "finished_suits", str)
    even = all(pack.count(suit) * len({*pack}) == RUNS_TO_WIN for suit in pack)
    if not (pack and even and {*pack} <= {*SUITS}):
        raise bad_field("pack")
    if any(finished.count(suit) > pack.count(suit) for suit in finished):
        raise bad_field("finished_suits")
    down, up = list_of(fields, "down", int), list_of(fields, "up", str)
    if len(down) != COLUMNS or not all(0 <= count < _ALL_CARDS for count in down):
        raise bad_field("down")
    if len(up) != COLUMNS or any(len(cards.split()) > _ALL_CARDS for cards in up):
        raise bad_field("up")
    columns = tuple(
        Column(count, tuple(map(parse_card, cards.split())))
        for count, cards in zip(down, up, strict=True)
    )
    deals_left = whole(fields, "deals_left", most=_ALL_CARDS // COLUMNS)
    table = Table(columns, deals_left, finished, pack, field(fields, "deal_on_empty", bool))
    return Draft(table, field(fields, "just_dealt", bool))


DRAFT = Format(_NAME, _encode, _decode)
