"""Whether a position of the easier game stands for a real one."""

from collections import Counter

from spider.cards import ACE, Card
from spider.solver.easier_game.outline import RANKS, of_rank


def fits(outline, position):
    """The same deals, runs and top ranks (but for parked cards), and every seen card met."""
    table = position.table
    tops = Counter(column.up[-1].rank for column in table.columns if column.up)
    tops[ACE] += len(outline.finished)  # a finished run stays, and its ace is bare
    covered = zip(outline.covers, table.columns, strict=True)  # each cover lies on some card
    if (
        outline.deals_left != table.deals_left
        or outline.spare.bit_count() < len(table.empty_columns)
        or any(_depth(cover) >= max(column.height, 1) for cover, column in covered)
        or any(outline.tiers[rank].bare > tops[rank] for rank in RANKS)
    ):
        return False
    met = Counter(
        Card(rank, suit)
        for rank in RANKS
        for copy, suit in enumerate(table.pack)
        if of_rank(outline.met, rank) >> copy & 1
    )
    met.subtract(Card(rank, suit) for suit in outline.finished for rank in RANKS)
    return Counter(card for column in table.columns for card in column.up[-column.movable :]) <= met


def _depth(cover):
    return 1 + _depth(cover.below) if cover else 0
