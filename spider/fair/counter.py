"""The card counter."""

from spider.cards import Card, whole_suit
from spider.table import Table


def unseen(table: Table) -> dict[Card, int]:
    """For every card of the pack, suit by suit, how many are face down or in the stock."""
    counts = {
        card: table.pack.count(suit) - table.finished.count(suit)
        for suit in dict.fromkeys(table.pack)
        for card in whole_suit(suit)
    }
    for column in table.columns:
        for card in column.up:
            counts[card] -= 1
    return counts
