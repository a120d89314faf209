"""The board in words, for those who do not see it."""

from collections.abc import Sequence

from spider.cards import Card
from spider.moves import Shift
from spider.position import Step
from spider.table import Column, Table
from ui.words import board as words
from ui.words.rules import SUIT_NAMES


def describe_column(index: int, column: Column) -> str:
    """A column in full, from the buried end."""
    if not column.up:
        return words.EMPTY_COLUMN.format(column=index + 1)
    parts = [words.FACE_DOWN.format(column.down)] if column.down else []
    parts += (card.name for card in column.up)
    return words.COLUMN.format(column=index + 1, cards=words.LIST_SEPARATOR.join(parts))


def describe_choice(index: int, column: Column, count: int) -> str:
    """The cards under the keyboard's cursor, and what they lie on."""
    if not column.up:
        return describe_column(index, column)
    if count < len(column.up):
        under = words.ON_CARD.format(card=column.up[-count - 1].name)
    else:
        under = words.ON_FACE_DOWN.format(column.down) if column.down else words.ON_NOTHING
    cards = describe_run(column.up[-count:])
    return words.CHOICE.format(column=index + 1, cards=cards, under=under)


def describe_tops(table: Table) -> str:
    tops = (column.up[-1].name if column.up else words.NO_TOP for column in table.columns)
    return words.TOPS.format(cards=words.LIST_SEPARATOR.join(tops))


def describe_run(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return cards[0].name
    return words.RUN.format(first=cards[0].name, last=cards[-1].name)


def describe_shift(table: Table, shift: Shift) -> str:
    cards = describe_run(table.columns[shift.source].up[-shift.count :])
    return words.SHIFT.format(cards=cards, source=shift.source + 1, target=shift.target + 1)


def describe_steps(before: Table, steps: Sequence[Step]) -> str:
    """What an action did, and what it turned over or finished."""
    after, move = steps[-1].position.table, steps[0].move
    if len(steps) > 1:
        sentences = [describe_tops(after)]
    elif isinstance(move, Shift):
        sentences = [describe_shift(before, move)]
    else:
        sentences = [words.DEALT.format(after.deals_left), describe_tops(after)]
    for step in steps:
        sentences += (words.FINISHED.format(suit=SUIT_NAMES[suit]) for _, suit in step.finished)
        sentences += (
            words.TURNED.format(card=card.name, column=column + 1) for column, card in step.turned
        )
    emptied = (index for index in after.empty_columns if before.columns[index].up)
    sentences += (describe_column(index, after.columns[index]) for index in emptied)
    return " ".join(sentences)
