"""Positions for tests: built from a few cards, reached by random play, or read from fixtures."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from hypothesis import strategies as st

from spider.cards import PACKS, SUITS, parse_card, whole_suit
from spider.deal_ids import DealId
from spider.formats import from_deal_file
from spider.moves import COLUMNS
from spider.position import lay_out, play
from spider.rules import legal_moves
from spider.shuffles import shuffled, splitmix64


def cards(text):
    return tuple(map(parse_card, text.split()))


def run_of(suit, high=13, low=1):
    """`run_of("S", 13, 11)` is "KS QS JS"."""
    return " ".join(str(card) for card in reversed(whole_suit(suit)[low - 1 : high]))


def build(*columns, stock=(), suits=None):
    """A legal position from its first few columns: `build("9H 8H", "2S | 9S", "-")`.

    A column is written as in a deal text, and `?` is any card. `stock` is a number of rows, or
    the start of each row. Each column not given shows an ace if one is spare, else a king, so that
    it takes as little as can be, and the rest of the 104 cards lie face down under those.
    If all ten are given, only the sets needed are in play and the others count as finished; what
    those sets lack lies face down under the last column that is not empty.
    """
    rows = [""] * stock if isinstance(stock, int) else stock
    piles = [text.replace("|", " ").replace("-", " ").split() for text in columns]
    piles += [(row.split() + ["?"] * COLUMNS)[:COLUMNS] for row in rows]
    named = Counter(parse_card(word) for pile in piles for word in pile if word != "?")
    free = COLUMNS - len(columns)
    wanted = 104 - named.total() if free else sum(pile.count("?") for pile in piles)
    pack, spare = _spare_cards(named, wanted, suits)

    spare.sort(key=lambda card: (card.rank == 1, card.rank))
    others = [[spare.pop()] for _ in range(free)]
    spare = shuffled(spare, seed=1)
    filled = [[spare.pop() if word == "?" else parse_card(word) for word in p] for p in piles]
    table, dealt = filled[: len(columns)] + others, filled[len(columns) :]
    down = [len(text.rpartition("|")[0].split()) for text in columns] + [0] * free
    hosts = range(len(columns), COLUMNS) or [i for i, pile in enumerate(table) if pile][-1:]
    for number, card in enumerate(spare):
        host = hosts[number % len(hosts)]
        table[host].insert(0, card)
        down[host] += 1
    return lay_out(table, down, dealt, pack)


def _spare_cards(named, wanted, suits):
    """The first pack that will do, and what the fewest of its sets hold beyond the named cards."""
    needed = Counter({suit: max(named[card] for card in whole_suit(suit)) for suit in SUITS})
    packs = [pack for count, pack in PACKS.items() if suits in (None, count)]
    pack = next((pack for pack in packs if needed <= Counter(pack)), None)
    assert pack, f"no pack has these sets: {+needed}"
    sets, unused = list(needed.elements()), list((Counter(pack) - needed).elements())
    while 13 * len(sets) - named.total() < wanted:
        sets.append(unused.pop(0))
    every = Counter(card for suit in sets for card in whole_suit(suit))
    return pack, list((every - named).elements())


def random_line(position, seed, length):
    """Up to `length` legal moves, with a taste for building in suit so that runs get finished."""
    draws, line = splitmix64(seed), []
    while len(line) < length and (moves := list(legal_moves(position.table))):
        tidy = [move for move in moves if _joins_its_suit(position.table, move)]
        choices = tidy if tidy and next(draws) % 4 else moves
        line.append(choices[next(draws) % len(choices)])
        position = play(position, line[-1]).position
    return tuple(line)


def _joins_its_suit(table, move):
    if str(move) == "D":
        return False
    source, parents = table.columns[move.source], table.columns[move.target].up
    return move.count == source.movable and bool(parents) and parents[-1].suit == source.up[-1].suit


def deal_ids(suits=(1, 2, 4)):
    programs = st.sampled_from(["", "pysol", "kpat"])
    return st.builds(DealId, st.sampled_from(suits), st.integers(1, 2**31 - 1), programs)


@st.composite
def late_positions(draw, suits=(1, 2, 4)):
    """A few sets in long runs, so that columns empty, runs finish and games are won."""
    pack = PACKS[draw(st.sampled_from(suits))]
    seed = draw(st.integers(0, 2**32))
    draws = splitmix64(seed)
    pieces = []
    for suit in shuffled(pack, seed)[: draw(st.integers(1, 4))]:
        cuts = sorted({0, 13, *(1 + next(draws) % 12 for _ in range(4))})
        pieces += [whole_suit(suit)[a:b][::-1] for a, b in pairwise(cuts)]
    loose = [card for piece in shuffled(pieces, seed) for card in piece]
    rows = draw(st.integers(0, min(2, len(loose) // COLUMNS)))
    stock = [[loose.pop() for _ in range(COLUMNS)] for _ in range(rows)]
    columns = [[] for _ in range(COLUMNS)]
    while loose:
        size = 1 + next(draws) % 6
        columns[next(draws) % COLUMNS] += loose[:size]
        del loose[:size]
    # No more than twelve are face up, so no whole run is left lying on the table.
    down = [max(len(pile) - 12, next(draws) % len(pile) // 2) if pile else 0 for pile in columns]
    return lay_out(columns, down, stock, pack)


@st.composite
def games(draw, suits=(1, 2, 4), longest=60):
    """A start, be it an opening or a late position, and a legal line from it."""
    start = draw(deal_ids(suits).map(DealId.opening) | late_positions(suits))
    return start, random_line(start, draw(st.integers(0, 2**32)), draw(st.integers(0, longest)))


@st.composite
def positions(draw, suits=(1, 2, 4)):
    position, line = draw(games(suits, longest=40))
    for move in line:
        position = play(position, move).position
    return position


def _fixture(name):
    lines = (Path(__file__).parent / "fixtures" / name).read_text(encoding="utf-8").splitlines()
    return [
        {**case, "position": from_deal_file(case["position"])} for case in map(json.loads, lines)
    ]


# Dicts as in their files, but with a Position under "position".
SITUATIONS = _fixture("situations.jsonl")
DEAD_ENDS = _fixture("dead-ends.jsonl")
STUCK = next(case["position"] for case in DEAD_ENDS if case["dead_end"])


def with_unseen_cards_shuffled(position, seed):
    cards = iter(shuffled(sum((*position.hidden, *position.stock), ()), seed))
    hidden = tuple(tuple(islice(cards, len(pile))) for pile in position.hidden)
    stock = tuple(tuple(islice(cards, len(row))) for row in position.stock)
    return replace(position, hidden=hidden, stock=stock)
