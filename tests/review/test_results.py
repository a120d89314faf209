"""A review's figures, and its stored form."""

import pytest

from spider.cards import parse_card
from spider.errors import BadInput
from spider.moves import parse_line
from spider.review.reasons import Explanation, Facts, Fault
from spider.review.results import ChartPoint, GameReview, Mistake, Scrutiny
from spider.review.stored import format_review, parse_review

STORED = "1;done;0,412,398,1 3,371,250,2;3,371,250,3-7 4-5,2-6x2,gap_missed,4 9C - 0,0 - - 0"


def charted(*chances):
    return GameReview(tuple(ChartPoint(0, *pair, Scrutiny.STUDIED) for pair in chances))


def test_accuracy_is_the_share_of_the_odds_that_decisions_kept():
    assert charted((0.5, 0.5), (0.5, 0.2)).accuracy == 0.625


def test_decisions_in_a_game_that_is_as_good_as_over_do_not_count():
    assert charted((0.5, 0.2), (0.003, 0.003), (1, 0.999)).accuracy == 0.25


def test_luck_is_what_happens_between_decisions():
    assert charted((0.5, 0.4), (0.6, 0.6), (0.1, 0)).luck == (0.2, -0.5)


def test_version_1_is_read_and_written():
    reason = Explanation(Fault.GAP_MISSED, Facts(4, parse_card("9C")))
    review = GameReview(
        (
            ChartPoint(0, 0.412, 0.398, Scrutiny.STUDIED),
            ChartPoint(3, 0.371, 0.25, Scrutiny.CONFIRMED),
        ),
        (Mistake(3, parse_line("3-7 4-5"), parse_line("2-6x2"), 0.25, 0.371, reason),),
        done=True,
    )
    assert (parse_review(STORED), format_review(review)) == (review, STORED)


@pytest.mark.parametrize(
    ("old", "new"),
    [("1;", "2;"), ("done", "?"), ("412", "1412"), ("398", "413"), (",1 ", ",7 "), (";3,", ";-3,")],
)
def test_a_garbled_review_or_one_of_another_version_is_refused(old, new):
    with pytest.raises(BadInput, match="garbled, or from another version"):
        parse_review(STORED.replace(old, new, 1))


def test_a_review_that_is_cut_off_anywhere_is_refused_or_can_be_shown():
    for length in range(len(STORED)):
        try:
            review = parse_review(STORED[:length])
        except BadInput:
            continue
        assert review.mistakes == ()
        assert 0 <= review.accuracy <= 1
