from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.cards import Card
from spider.table import Column
from tests.positions import SITUATIONS, cards, run_of
from tests.ui.tab import Tab
from ui.board.aiming import Grip, grip_at
from ui.board.folding import fan
from ui.board.layout import Point, fit

# Boards as the page leaves them, from 320 × 568 and 568 × 320 up to 2560 × 1440.
BOARDS = [(320, 400), (500, 258), (390, 590), (776, 328), (768, 850), (1440, 730), (2560, 1230)]
TALLEST = SITUATIONS[-1]["position"]


@st.composite
def columns(draw):
    up = []
    for high, length, suit in draw(
        st.lists(
            st.tuples(st.integers(1, 13), st.integers(1, 12), st.sampled_from("SH")), max_size=14
        )
    ):
        up += [Card(rank, suit) for rank in range(high, max(0, high - length), -1)]
    column = Column(draw(st.integers(0, 9)) if up else 0, tuple(up))
    return column if column.movable < 13 else Column(column.down, column.up[:-1])


@pytest.mark.parametrize("size", BOARDS)
def test_ten_columns_fit_side_by_side(size):
    layout = fit(*size)
    assert layout.left(0) >= 0
    assert layout.left(9) + layout.card_width <= layout.width
    assert layout.pitch > layout.card_width


@given(columns(), st.sampled_from(BOARDS))
def test_any_column_fits_and_shows_every_card_that_is_not_folded(column, size):
    layout = fit(*size)
    tops, folds, _ = fan(column, layout)
    folded = {row for fold in folds for row in fold}
    assert len(tops) == column.height
    assert all(top + layout.card_height <= layout.height for top in tops)
    assert all(row < column.height - column.movable for row in folded)
    for row, (top, below) in enumerate(pairwise(tops)):
        if row >= column.down and row not in folded:
            assert below - top >= layout.tight_step - 0.11


def test_a_column_tightens_then_folds_the_middles_of_runs_then_the_rest():
    column = Column(2, cards(f"4H {run_of('S', 13, 3)} 9H 2S 7H 6H"))
    folds = [fan(column, fit(390, height)).folds for height in (600, 340, 270)]
    assert folds == [(), (), (range(4, 13),)]
    jumble = Column(0, cards("2S 5H 9S " * 8))
    (fold,) = fan(jumble, fit(390, 300)).folds
    assert (fold.start, fold.stop < 23) == (0, True)


@pytest.mark.parametrize("size", BOARDS)
def test_the_movable_cards_of_a_column_of_44_can_each_be_picked_up(size):
    layout = fit(*size)
    tops = fan(TALLEST.table.columns[0], layout).tops
    for count in (1, 2, 3):
        point = Point(layout.left(0) + 5, tops[-count] + layout.tight_step / 2)
        assert grip_at(TALLEST.table, layout, point) == Grip(0, count)


@pytest.mark.parametrize("size", BOARDS)
def test_a_long_press_spreads_a_folded_column_within_the_board(size):
    tab = Tab(TALLEST, size=size)
    tab.down(tab.spot(1, 9), finger=True)
    tab.wait(0.5)
    tab.up(tab.spot(1, 9))
    tab.draw()
    layout, views = tab.layout, tab.scene.columns[0].cards
    assert len({view.place for view in views if not view.fold}) == 44
    assert all(0 <= view.place.x <= layout.width - layout.card_width for view in views)
    assert all(view.place.y + layout.card_height <= layout.height for view in views)
    tab.tap(2)
    assert (tab.scene.lift, tab.line) == (None, "")


@pytest.mark.parametrize("size", BOARDS)
@pytest.mark.parametrize("large_print", [False, True])
def test_a_strip_takes_spare_room_and_leaves_the_cards_as_they_were(size, large_print):
    (width, height), column = size, Column(2, cards("9S 8H 2S"))
    whole, less = fit(width, height, 0, large_print), fit(width, height - 90, 90, large_print)
    assert less.across == whole.across
    assert fan(column, less) == fan(column, whole)


@given(columns(), st.sampled_from(BOARDS), st.booleans(), st.integers(0, 120))
def test_any_column_stays_on_the_board_in_any_print_under_any_strip(column, size, large, taken):
    layout = fit(size[0], size[1] - taken, taken, large)
    tops = fan(column, layout).tops
    assert all(top + layout.card_height <= layout.height for top in tops)
    assert all(upper < lower for upper, lower in pairwise(tops[-column.movable :]))


def test_where_a_movable_run_cannot_fit_its_middle_gives_way_and_its_first_card_stays_whole():
    layout = fit(540, 260, large_print=True)
    tops = fan(Column(0, cards(run_of("S", 13, 2))), layout).tops
    first, *middle = (lower - upper for upper, lower in pairwise(tops))
    assert first == pytest.approx(layout.tight_step, abs=0.11)
    assert all(layout.tight_step / 2 < step < layout.tight_step for step in middle)


@pytest.mark.parametrize("size", BOARDS)
def test_large_print_is_larger_on_every_board(size):
    assert fit(*size, large_print=True).print.rank_size >= 1.25 * fit(*size).print.rank_size


def test_an_upright_tablet_has_big_ranks_and_spreads_its_columns():
    upright, on_its_side = fit(768, 780), fit(1024, 530)
    assert upright.print.rank_size >= 30
    assert upright.roomy_step > 1.4 * upright.tight_step
    assert upright.roomy_step > 2 * on_its_side.roomy_step


def test_cards_stay_readable_when_notices_leave_the_board_little_height():
    assert fit(320, 150).card_width == fit(320, 400).card_width
