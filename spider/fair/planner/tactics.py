"""The numbers that steer Plan's searches. docs/training.md says how they are found."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
PRICES_FILE = "prices.txt"

SCALE = 256  # a network weight of 1.0
UNIT = SCALE**2  # a value is the log-odds of winning, in these


class Prices(NamedTuple):
    """What a search counts against a line. It looks first where the total is least."""

    # Disorder: each run pays for what it lies on,
    on_floor: int
    on_hidden: int
    on_seam: int
    on_higher: int
    on_lower: int
    # more or less for these,
    king_on_floor: int
    king_on_card: int
    per_hidden: int  # each face-down card right under it, in quarters
    per_rank: int  # at a break, in quarters
    first_break: int  # it spoils a column that is one stack
    break_over_hidden: int
    seam_in_pure: int  # in a column that is one stack
    # and for its cards, less the square of its length in eighths.
    per_card: int
    squared: int

    # Effort: each move pays for its kind.
    move: int
    to_seam: int
    seam_to_seam: int
    to_gap: int
    to_last_gap: int
    idle_off_seam: int  # what it uncovers is of no use yet
    idle_off_break: int
    split: int  # to make a longer run
    loose_split: int

    # Hope: a move is tried sooner for what it makes possible, so that the search follows a
    # compound move through its untidy middle. The cards that it uncovers can
    to_join: int  # make a longer run,
    to_shift: int  # move to a parent,
    to_shift_stack: int  # do so by way of the gaps,
    to_host: int  # or take another column's stack.
    gap_lent: int  # A hopeful move into a gap may come out again,
    gap_lent_by_seam: int  # most of all if it can go back.
    to_first_turn: int  # The hope of the move that uncovers the first face-down card.


class Tactics(NamedTuple):
    """How Plan goes about one number of suits."""

    turning: Prices
    dealing: Prices
    ending: Prices  # with no deals left
    # How many positions each kind of search may visit.
    to_turn: int = 30_000
    to_deal: int = 30_000
    to_end: int = 25_000
    last_resort: int = 50_000
    to_foresee: int = 60  # for each card that could turn over
    rivals: int = 4  # ways to turn a card that are compared like that
    # How much of the network's value a unit of disorder, and of effort, is worth.
    disorder_weight: int = 50
    effort_weight: int = 20
    # The values at which a game is safe enough for a hundredth of the search, and for a tenth.
    safe: int = 4 * UNIT
    fairly_safe: int = 3 * UNIT

    def hurried(self, times: int) -> "Tactics":
        """The same with a fraction of the search."""
        return self._replace(
            to_turn=self.to_turn // times,
            to_deal=self.to_deal // times,
            to_end=self.to_end // times,
            last_resort=self.last_resort // times,
            rivals=self.rivals // times,
        )

    def glancing(self) -> "Tactics":
        """For a table that is only foreseen."""
        most = self.to_foresee
        return self._replace(to_turn=most, to_deal=most // 2, to_end=most, last_resort=most)


def read_prices(path: Path) -> dict[str, Prices]:
    """A row for each price, and a column for each search: `4s-dealing`."""
    header, *rows = map(str.split, path.read_text(encoding="utf-8").splitlines())
    return {
        search: Prices(**{row[0]: int(row[column]) for row in rows})
        for column, search in enumerate(header[1:], 1)
    }


def format_prices(prices: Mapping[str, Prices]) -> str:
    rows = [("price", *prices), *zip(Prices._fields, *prices.values(), strict=True)]
    return "".join(f"{name:<18}{''.join(f'{n:>11}' for n in row)}\n" for name, *row in rows)


def _tactics() -> dict[int, Tactics]:
    prices = read_prices(WEIGHTS_FOLDER / PRICES_FILE)
    one, two, four = (
        Tactics(prices[f"{n}s-turning"], prices[f"{n}s-dealing"], prices[f"{n}s-ending"])
        for n in (1, 2, 4)
    )
    # With fewer suits, short lines cost few games, and there is time to mind a small risk.
    return {
        1: one._replace(effort_weight=60, safe=5 * UNIT, fairly_safe=4 * UNIT),
        2: two._replace(effort_weight=40, safe=5 * UNIT, fairly_safe=4 * UNIT),
        4: four,
    }


TACTICS = _tactics()
