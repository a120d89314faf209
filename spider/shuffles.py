"""How a number becomes a deal. A deal id means the same cards for ever: change nothing here."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from spider.cards import ACE, KING, PACKS, Card, whole_suit
from spider.moves import COLUMNS
from spider.position import Position, lay_out

T = TypeVar("T")

_WORD = 1 << 64
_ON_TABLE = 54
_ROUND_THE_TABLE = tuple(index % COLUMNS for index in range(_ON_TABLE))
_PYSOL_ORDER = (*range(COLUMNS),) * 4 + (0, 3, 6, 9) + (*range(COLUMNS),)
_PYSOL_FIRST_MERSENNE_GAME = 32_000


def splitmix64(seed: int) -> Iterator[int]:
    """64-bit draws that are the same on every Python and every machine."""
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def shuffled(items: Sequence[T], seed: int) -> list[T]:
    draws = splitmix64(seed)

    def below(bound: int) -> int:
        # Draws past the last whole multiple of the bound would favour the small results.
        return next(draw for draw in draws if draw < _WORD - _WORD % bound) % bound

    return _fisher_yates(items, below)


def own_deal(suits: int, number: int) -> Position:
    pack = PACKS[suits]
    cards = shuffled([card for suit in pack for card in whole_suit(suit)], 8 * number + suits)
    return _deal_out(cards, _ROUND_THE_TABLE, pack)


def pysol_deal(suits: int, number: int) -> Position:
    pack = {1: "CCCC", 2: "CCHH", 4: "CSHD"}[suits] * 2
    below = _congruential(number) if number < _PYSOL_FIRST_MERSENNE_GAME else _mersenne(number)
    cards = _fisher_yates([card for suit in pack for card in whole_suit(suit)], below)
    return _deal_out(cards[::-1], _PYSOL_ORDER, pack)


def kpat_deal(suits: int, number: int) -> Position:
    deck = {1: "SSSS", 2: "HSHS", 4: "CDHS"}[suits]
    cards = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in deck] * 2
    cards = _fisher_yates(cards, _congruential(number))[::-1]
    stock = [card for packet in _packets(cards[_ON_TABLE:]) for card in reversed(packet)]
    return _deal_out(cards[:_ON_TABLE] + stock, _ROUND_THE_TABLE, deck * 2)


def _fisher_yates(items: Sequence[T], below: Callable[[int], int]) -> list[T]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def _congruential(state: int) -> Callable[[int], int]:
    def below(bound: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**32
        return (state >> 16 & 0x7FFF) % bound

    return below


def _mersenne(seed: int) -> Callable[[int], int]:
    generator = random.Random(seed)
    return lambda bound: int(generator.random() * bound)


def _packets(cards: list[Card]) -> list[list[Card]]:
    return [cards[start : start + COLUMNS] for start in range(0, len(cards), COLUMNS)]


def _deal_out(cards: list[Card], order: Sequence[int], pack: str) -> Position:
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for index, card in zip(order, cards[:_ON_TABLE], strict=True):
        columns[index].append(card)
    down = [len(column) - 1 for column in columns]
    return lay_out(columns, down, _packets(cards[_ON_TABLE:]), pack)
