"""Searches make moves their own quick ways. Each way is held to `rules.py` here.

A generator gives each move that it knows, with the columns that it thinks the move leaves.
"""

from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.cards import SUITS, Card
from spider.fair import dead_end, piles, search
from spider.fair.planner.search import Exploration, Reach, hop_in
from spider.fair.planner.tactics import TACTICS
from spider.jobs import run
from spider.moves import DEAL, Shift
from spider.position import play, replay
from spider.rules import legal_moves
from spider.solver import proof
from spider.solver.beam import sweep
from spider.solver.beam.weights import blend
from tests.odd_positions import given_odd_positions
from tests.positions import positions


def stacked_runs(column, suit_and_ranks):
    if not column.cards:
        return ()
    suit, high, low = suit_and_ranks(column)
    cards = (Card(rank, suit) for rank in range(high, low - 1, -1))
    return (*stacked_runs(column.below, suit_and_ranks), *cards)


def complete_search(position):
    def cards(columns):
        return [stacked_runs(column, lambda top: top.run) for column in columns]

    game, deals_left = proof.RealGame(position), len(position.stock)
    for _, after, hop in game.shifts(proof.name_of(game.start), game.start, deals_left, ()):
        yield Shift(*hop), cards(after)
    if dealt := game.deal(game.start, deals_left):
        yield DEAL, cards(dealt)


def beam(position):
    def move_and_cards(node):
        cards = [stacked_runs(c, lambda top: (SUITS[top.suit], top.high, top.low)) for c in node[1]]
        return sweep.line_of(node[2])[0], cards

    coming = position.stock[0] if position.stock else ()
    stage, children = sweep._Stage(blend(50), 10_000, True, coming), {}
    start = stage.node(stage.maker.read(position), None, 0)
    stage._expand([start], children)
    yield from map(move_and_cards, stage._choose(children, set()))
    if coming:
        stage._width = 4
        ready = run(stage.ready_to_deal(position.table.deal_on_empty))
        assert all(DEAL in legal_moves(replay(position, sweep.line_of(n[2])).table) for n in ready)
        if start in ready:
            yield from map(move_and_cards, run(stage.deal([start], coming)))


def from_visible_piles(hops_of):
    def generator(position):
        start, faces = piles.piles_of(position.table), {}
        for card in chain(*position.columns):
            faces[piles.code(card)] = card
        for hop in hops_of(start):
            pairs = zip(position.hidden, piles.after(start, hop), strict=True)
            yield Shift(*hop), [(*down, *map(faces.get, pile[len(down) :])) for down, pile in pairs]

    return generator


def plan(position):
    def face_up(pile):
        codes = range(pile.head, pile.top - 1, -1)
        run = [Card(code & piles.RANK, SUITS[code >> 4]) for code in codes]
        return (*face_up(pile.under), *run) if pile.length else ()

    everything = Reach(into_gaps=True, anywhere=True)
    exploration = Exploration(position.table, TACTICS[4].ending, everything)
    for entry in exploration.moves(exploration.start):
        pairs = zip(position.hidden, exploration.start.after(entry & 0xFFF, 0).piles, strict=True)
        yield Shift(*hop_in(entry)), [(*down, *face_up(pile)) for down, pile in pairs]


# Each with whether it deals.
GENERATORS = {
    "the complete search": (complete_search, True),
    "the beam": (beam, True),
    "No way forward": (from_visible_piles(dead_end._every_hop), False),
    "Plan": (plan, False),
}
every_generator = pytest.mark.parametrize("name", GENERATORS)


def only_reorders_the_columns(table, move):
    """A whole column into a gap, or any cards into a gap other than the first."""
    gaps = table.empty_columns
    if move == DEAL or move.target not in gaps:
        return False
    return move.target != gaps[0] or move.count == table.columns[move.source].height


def assert_follows_the_rules(name, position):
    generator, deals = GENERATORS[name]
    made = dict(generator(position))
    legal = {
        move: list(play(position, move).position.columns) for move in legal_moves(position.table)
    }
    assert made == {move: legal.get(move) for move in made}

    # A proof must try every order of the columns for as long as a deal can tell them apart.
    every_order = generator is complete_search and position.stock
    needed = [
        columns
        for move, columns in legal.items()
        if (deals or move != DEAL)
        and (every_order or not only_reorders_the_columns(position.table, move))
    ]
    same = tuple if position.stock else lambda columns: tuple(sorted(columns))
    assert set(map(same, needed)) <= set(map(same, made.values()))


@every_generator
@given(position=positions(), deal_on_empty=st.booleans())
def test_a_generator_makes_the_legal_moves_and_no_others(name, position, deal_on_empty):
    assert_follows_the_rules(name, position.with_deal_on_empty(deal_on_empty))


@every_generator
@given_odd_positions
def test_it_does_so_where_no_opening_leads(name, position):
    assert_follows_the_rules(name, position)


@given_odd_positions
def test_hint_tries_only_legal_moves_and_prices_each_at_the_change_that_it_makes(position):
    def cost(columns):
        return sum(map(search.disorder, columns)) - search.GAP * columns.count(b"")

    start, legal = piles.piles_of(position.table), set(legal_moves(position.table))
    for hop, change, _ in search.options(start, split_into_gaps=True):
        assert Shift(*hop) in legal
        after = piles.after(start, hop)
        if piles.card_count(after) == piles.card_count(start):
            assert cost(after) - cost(start) == change
