"""The board in words, for those who do not see it."""

from collections.abc import Sequence

from spider.cards import Card, suit_name
from spider.moves import Shift
from spider.partial import AnyStep
from spider.table import Column, Table
from spider.text import _, conventions, ngettext, pgettext


def describe_column(index: int, column: Column) -> str:
    """A column in full, from the buried end."""
    if not column.height:
        return _("Column {column} is empty.", column=index + 1)
    parts = (
        [ngettext("{n} card face down", "{n} cards face down", column.down)] if column.down else []
    )
    parts += (card.name for card in column.up)
    # Translators: this file is for screen readers. Its cards are names such as "7 of spades", which
    # cannot inflect.
    return _("Column {column}: {cards}.", column=index + 1, cards=conventions().series(parts))


def describe_choice(index: int, column: Column, count: int) -> str:
    """The cards under the keyboard's cursor, and what they lie on."""
    if not column.up:
        return describe_column(index, column)
    number, cards = index + 1, describe_run(column.up[-count:])
    if count < len(column.up):
        under = column.up[-count - 1].name
        # Translators: {card} cannot inflect. If need be, write "… Beneath it: {card}."
        return _("Column {column}: {cards}, on the {card}.", column=number, cards=cards, card=under)
    if not column.down:
        return _("Column {column}: {cards}, on nothing.", column=number, cards=cards)
    return ngettext(
        "Column {column}: {cards}, on {n} face-down card.",
        "Column {column}: {cards}, on {n} face-down cards.",
        column.down,
        column=number,
        cards=cards,
    )


def describe_tops(table: Table) -> str:
    tops = (
        column.up[-1].name if column.up else pgettext("column", "empty") for column in table.columns
    )
    return _("Top cards: {cards}.", cards=conventions().series(tops))


def describe_run(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return cards[0].name
    # Translators: a run, by the names of its first and last cards, which cannot inflect. A dash
    # will do.
    return _("{first} down to {last}", first=cards[0].name, last=cards[-1].name)


def describe_shift(table: Table, shift: Shift) -> str:
    cards = describe_run(table.columns[shift.source].up[-shift.count :])
    # Translators: a move that was just made. {cards} is one card's name, or a run.
    return _(
        "{cards} from column {source} to column {target}.",
        cards=cards,
        source=shift.source + 1,
        target=shift.target + 1,
    )


def describe_steps(before: Table, steps: Sequence[AnyStep]) -> str:
    """What an action did, and what it turned over or finished."""
    after, move = steps[-1].position.table, steps[0].move
    if len(steps) > 1:
        sentences = [describe_tops(after)]
    elif isinstance(move, Shift):
        sentences = [describe_shift(before, move)]
    else:
        sentences = [
            ngettext("Dealt. {n} deal left.", "Dealt. {n} deals left.", after.deals_left),
            describe_tops(after),
        ]
    for step in steps:
        sentences += (
            # Translators: {suit} cannot inflect. If need be, write "Run finished: {suit}."
            _("A run of {suit} is finished.", suit=suit_name(suit))
            for _column, suit in step.finished
        )
        sentences += (
            # Translators: {card} cannot inflect. If need be, write "Turned over in column {column}:
            # {card}."
            _("Turned over the {card} in column {column}.", card=card.name, column=column + 1)
            for column, card in step.turned
        )
    emptied = (index for index in after.empty_columns if before.columns[index].up)
    sentences += (describe_column(index, after.columns[index]) for index in emptied)
    return " ".join(sentences)
