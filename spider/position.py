"""The whole truth about a game, hidden cards included, and what a move does to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from spider.cards import ACE, KING, SUITS, Card
from spider.errors import SpiderError
from spider.moves import Move, Shift
from spider.rules import Refusal, check
from spider.table import Column, Table
from spider.text import _


class IllegalMove(SpiderError):
    """A well-formed move that the rules forbid. `number` is its place in the line, from 1."""

    def __init__(self, move: Move, refusal: Refusal, number: int = 1) -> None:
        super().__init__(move, refusal, number)
        self.move, self.refusal, self.number = move, refusal, number

    def __str__(self) -> str:
        # Translators: {move} is notation such as 3-7, and {reason} a whole sentence.
        return _(
            "move {number} ({move}) is illegal. {reason}",
            number=self.number,
            move=self.move,
            reason=self.refusal,
        )


@dataclass(frozen=True, slots=True)
class Position:
    table: Table
    hidden: tuple[tuple[Card, ...], ...]  # each column's face-down cards, the buried one first
    stock: tuple[tuple[Card, ...], ...]  # the next deal first

    @property
    def won(self) -> bool:
        return self.table.won

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """Every card of every column, the buried one first."""
        pairs = zip(self.hidden, self.table.columns, strict=True)
        return tuple(hidden + column.up for hidden, column in pairs)

    def with_deal_on_empty(self, allowed: bool = True) -> "Position":
        """The same cards under the house rule, or under the usual one."""
        return replace(self, table=replace(self.table, deal_on_empty=allowed))


@dataclass(frozen=True, slots=True)
class Step:
    """A move and all that came of it."""

    move: Move
    position: Position
    turned: tuple[tuple[int, Card], ...]  # (column, card turned over)
    finished: tuple[tuple[int, str], ...]  # (column, suit of the run that left it)


def lay_out(
    columns: Sequence[Sequence[Card]],
    down: Sequence[int],
    stock: Sequence[Sequence[Card]],
    pack: str,
    deal_on_empty: bool = False,
) -> Position:
    """A position from cards that are known to be sound. Absent sets count as finished runs."""
    aces = [card.suit for cards in (*columns, *stock) for card in cards if card.rank == ACE]
    finished = "".join(suit * (pack.count(suit) - aces.count(suit)) for suit in SUITS)
    piles = list(zip(columns, down, strict=True))
    visible = tuple(Column(count, tuple(cards[count:])) for cards, count in piles)
    return Position(
        Table(visible, len(stock), finished, "".join(sorted(pack, key=SUITS.index)), deal_on_empty),
        tuple(tuple(cards[:count]) for cards, count in piles),
        tuple(map(tuple, stock)),
    )


def play(position: Position, move: Move) -> Step:
    """The next position, with the cards turned over and the runs finished on the way."""
    table, stock = position.table, position.stock
    if refusal := check(table, move):
        raise IllegalMove(move, refusal)

    changed, finished = face_up_after(table, move if isinstance(move, Shift) else stock[0])
    stock = stock if isinstance(move, Shift) else stock[1:]
    columns, hidden = list(table.columns), list(position.hidden)
    turned = []
    for index, up in changed.items():
        if not up and hidden[index]:
            up, hidden[index] = hidden[index][-1:], hidden[index][:-1]
            turned.append((index, up[0]))
        columns[index] = Column(len(hidden[index]), up)

    runs = table.finished + "".join(suit for _, suit in finished)
    seen = Table(tuple(columns), len(stock), runs, table.pack, table.deal_on_empty)
    after = Position(seen, tuple(hidden), stock)
    return Step(move, after, tuple(turned), finished)


def face_up_after(
    table: Table, change: Shift | Sequence[Card]
) -> tuple[dict[int, tuple[Card, ...]], tuple[tuple[int, str], ...]]:
    """The columns that a legal shift or a dealt row changes, before any card turns over.

    With them come the runs that it finishes, as in a `Step`.
    """
    if isinstance(change, Shift):
        source = table.columns[change.source].up
        changed = {
            change.source: source[: -change.count],
            change.target: table.columns[change.target].up + source[-change.count :],
        }
    else:
        changed = {index: (*table.columns[index].up, card) for index, card in enumerate(change)}
    finished = []
    for index, up in changed.items():
        while len(up) >= KING and Column(0, up).movable == KING:
            finished.append((index, up[-1].suit))
            changed[index] = up = up[:-KING]
    return changed, tuple(finished)


def walk(position: Position, line: Iterable[Move]) -> Iterator[Step]:
    """Each step of a line, up to an `IllegalMove` that says how far it got."""
    for number, move in enumerate(line, 1):
        try:
            step = play(position, move)
        except IllegalMove as error:
            raise IllegalMove(move, error.refusal, number) from None
        position = step.position
        yield step


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position at the end of a line."""
    for step in walk(position, line):
        position = step.position
    return position
