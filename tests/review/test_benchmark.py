"""`spider bench review` measures the game's own review."""

import pytest

from spider.deal_ids import DealId
from spider.jobs import run
from spider.review.appraisal import Appraiser
from spider.review.judging import review
from spider.review.results import GameReview
from spider.solver.seen import decisions_of
from spider.tools.bench import twin_review
from spider.tools.bench.players import play_with_slips
from spider.tools.cli import main


@pytest.fixture(autouse=True)
def _small_twin(small_plan):
    yield
    twin_review.twin_for.cache_clear()


def test_the_twin_gives_the_same_review():
    deal = DealId(4, 3)
    decisions = decisions_of(deal.opening(), play_with_slips(deal, 0.1))
    found = run(review(decisions, GameReview()))
    assert found.mistakes
    assert run(review(decisions, GameReview(), Appraiser(twin_review.think_fast))) == found


def test_a_run_that_is_kept_is_not_done_again(tmp_path, capsys):
    options = "--suits 4 --first 8 --games 1 --pairs 1 --only advice nagging stretch --keep"
    command = ["bench", "review", *options.split(), str(tmp_path / "kept")]
    assert main(command) == 0
    first = capsys.readouterr()
    for figure in ("named decision", "15 unknown", "above random"):
        assert f"{figure}: 1 of 1" in first.out
    assert main(command) == 0
    assert capsys.readouterr() == (first.out, "")
