"""The parts that Plan is made of."""

from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given

from spider.cards import PACKS
from spider.fair.planner import features, network, tactics
from spider.fair.planner.pile import lay_piles
from spider.fair.planner.search import Exploration, Reach
from spider.moves import Shift
from spider.position import play
from spider.shuffles import own_deal
from spider.table import Column
from tests.positions import build, late_positions, positions

PRICES = tactics.TACTICS[4].turning


def visits(table, budget):
    exploration = Exploration(table, PRICES, Reach(hasty=True))
    for visit in exploration:
        if len(exploration.least_effort) > budget:
            return
        yield visit


def cards(visit):
    return sorted(pile.key for pile in visit.piles)


@given(positions() | late_positions())
def test_a_search_from_one_move_along_a_line_reaches_its_end_with_less_effort(position):
    *_, end = visits(position.table, 60)
    if len(hops := end.up_to_first_turn()) > 1:
        again = visits(play(position, Shift(*hops[0])).position.table, 60)
        assert min(visit.effort for visit in again if cards(visit) == cards(end)) < end.effort


@given(late_positions())
def test_the_order_of_the_columns_changes_nothing_that_a_search_visits(position):
    mirrored = replace(position.table, columns=position.table.columns[::-1])
    assert list(map(cards, visits(mirrored, 60))) == list(map(cards, visits(position.table, 60)))


def test_a_search_may_start_with_a_card_about_to_turn():
    table = build("? | 9S", "TS").table
    about_to = replace(table, columns=(Column(1, ()), *table.columns[1:]))
    assert [bool(next(visits(start, 1)).first_turn) for start in (table, about_to)] == [False, True]


@pytest.mark.parametrize("suits", PACKS)
@pytest.mark.parametrize("dealing", [False, True])
def test_packed_and_remembered_rows_give_what_plain_arithmetic_does(suits, dealing):
    table, trained = own_deal(suits, 1).table, network.trained_network(suits)
    context = features.Context(table, dealing)
    judge = network.Judge(trained, context)
    *output, bias = trained.weights["output", dealing, 5]
    for visit in islice(visits(table, 20), 20):
        own, surveys = zip(*(features.pile_features(p, context) for p in visit.piles), strict=True)
        fields = list(zip(*surveys, strict=True))
        survey = features.Survey(*map(sum, fields[:5]), *map(united, fields[5:]))
        found = [*context.features(), *(feature for pile in own for feature in pile)]
        found += [
            feature for group in features.TABLE_FEATURES for feature in group(survey, context)
        ]
        hidden = map(sum, zip(*(trained.weights[feature] for feature in found), strict=True))
        value = sum(max(unit, 0) * weight for unit, weight in zip(hidden, output, strict=True))
        assert judge.value(visit.piles) == value + bias * tactics.SCALE


def united(sets):
    return sum(1 << bit for bit in range(64) if any(members >> bit & 1 for members in sets))


def test_a_column_is_made_once():
    first, second, *_ = lay_piles(build("? | 9S 8S", "? | 9S").table, PRICES)
    assert first.without(1) is second


@pytest.mark.parametrize("suits", PACKS)
def test_weights_are_written_as_they_are_read(suits):
    file = network.weights_file(tactics.WEIGHTS_FOLDER, suits)
    assert network.format_weights(network.read_weights(file)) == file.read_text(encoding="utf-8")


def test_every_move_of_every_search_takes_some_effort():
    """Otherwise a line could go round in circles for nothing."""
    for prices in tactics.read_prices(tactics.WEIGHTS_FOLDER / tactics.PRICES_FILE).values():
        efforts = prices[prices._fields.index("move") : prices._fields.index("to_join")]
        assert prices.move > 0 and min(efforts) >= 0
