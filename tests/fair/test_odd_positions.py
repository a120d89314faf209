"""Fair help answers for any legal deal file, under either rule, and only with legal moves."""

from collections import Counter

from spider.fair.counter import unseen
from spider.fair.dead_end import is_dead_end
from spider.fair.hints import ideas
from spider.fair.ideas import Gain, Goal
from spider.fair.steps import step_destinations
from spider.fair.taps import destinations
from spider.jobs import run
from spider.moves import DEAL, Shift
from spider.position import play, replay, walk
from spider.rules import legal_moves
from tests.coach.small_positions import naive_way_forward
from tests.odd_positions import given_odd_positions


def face_up_stretches(table):
    for source, column in enumerate(table.columns):
        yield from ((source, count) for count in range(1, len(column.up) + 1))


@given_odd_positions
def test_every_hint_is_legal_and_does_what_it_says(position):
    for idea in ideas(position.table):
        *earlier, last = walk(position, idea.line)
        kind = idea.purpose.kind
        assert not any(step.turned or step.finished for step in earlier)
        assert bool(last.finished) == (kind in (Gain.FINISHES_RUN, Goal.FINISHES_RUN)) or (
            last.move == DEAL
        )
        assert last.turned or kind not in (Gain.TURNS_CARD, Goal.TURNS_CARD)
        assert (last.move == DEAL) == (kind in (Gain.DEAL_NOW, Gain.DEAL_INSTEAD))


@given_odd_positions
def test_first_hints_never_loop_and_never_stop_short_of_a_deal(position):
    met = set()
    while len(met) < 25 and (advice := ideas(position.table)):
        assert position not in met
        met.add(position)
        position = replay(position, advice[0].line)
    assert advice or not position.stock


@given_odd_positions
def test_taps_offer_every_legal_move_but_a_whole_column_into_a_gap(position):
    table = position.table
    assert {
        Shift(source, target, count)
        for source, count in face_up_stretches(table)
        for target in destinations(table, source, count)
    } == {
        move
        for move in legal_moves(table)
        if move != DEAL
        and (table.columns[move.target].up or move.count < table.columns[move.source].height)
    }


@given_odd_positions
def test_a_move_in_steps_is_legal_and_leaves_the_other_columns_alone(position):
    for source, count in face_up_stretches(position.table):
        stack = position.columns[source][-count:]
        for target, line in step_destinations(position.table, source, count).items():
            *earlier, last = walk(position, line)
            after = last.position.columns
            changed = {index for index in range(10) if after[index] != position.columns[index]}
            assert changed == {source, target}
            assert after[target][-count:] == stack or target in dict(last.finished)
            assert all(column == source for step in earlier for column, _ in step.finished)


@given_odd_positions
def test_no_way_forward_agrees_with_a_naive_search(position):
    while DEAL in legal_moves(position.table):
        assert not run(is_dead_end(position.table))
        position = play(position, DEAL).position
    way_forward = naive_way_forward(position, 300)
    if way_forward is not None:
        assert run(is_dead_end(position.table)) is not way_forward


@given_odd_positions
def test_the_counter_counts_the_face_down_cards_and_the_stock(position):
    hidden = Counter(card for cards in (*position.hidden, *position.stock) for card in cards)
    assert Counter(unseen(position.table)) == hidden
