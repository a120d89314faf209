from spider.cards import Card
from ui.art.pips import sign
from ui.markup import Node


def figure(card: Card) -> list[Node]:
    return [sign(card.suit, 50, 50, 30).painted("")]


def bust(card: Card) -> list[Node]:
    return figure(card)


def panel() -> list[Node]:
    return []


def sash() -> list[Node]:
    return []
