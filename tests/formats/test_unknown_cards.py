"""`??` in the deal file and the deal text."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.formats import from_any_deal_file, read_any_deal, to_deal_file, to_deal_text
from spider.partial import PartialPosition, as_seen, lay_out_partly
from tests.formats.programs import MIDGAME
from tests.formats.samples import DEAL, refusal
from tests.positions import cards, positions

SEEN = as_seen(DEAL.table)
TEXT = to_deal_text(SEEN)


def showing(tops, pack, finished=""):
    """Each column shows one card, and every other card in play lies unknown under the first."""
    columns = [[card] for card in cards(tops)]
    hidden = 94 - 13 * len(finished)
    columns[0][:0] = [None] * hidden
    return lay_out_partly(columns, [hidden] + [0] * 9, [], pack, finished)


def assert_round_trips(position):
    assert from_any_deal_file(to_deal_file(position)) == position
    assert read_any_deal(json.dumps(to_deal_file(position))) == position
    assert read_any_deal(to_deal_text(position)) == position


@settings(max_examples=40)
@given(positions(), st.randoms(use_true_random=False))
def test_any_position_comes_back_with_any_of_its_hidden_cards_unknown(position, random):
    def forget(piles):
        return tuple(tuple(random.choice([card, None]) for card in pile) for pile in piles)

    partial = PartialPosition(position.table, forget(position.hidden), forget(position.stock))
    assert_round_trips(partial if partial.unknown else position)


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ("HHHHHHHH", {}),
        ("SSSSHHHH", {"suits": 2}),
        ("HHHHCCCC", {"suits": 2, "suits_in_play": "HC"}),
        ("SSHHDDCC", {"suits": 4}),
    ],
)
def test_suits_that_do_not_show_are_written(pack, said):
    position = showing("AH 2H 3H 4H 5H 6H 7H 8H 9H TH", pack)
    assert dict(list(to_deal_file(position).items())[3:]) == said
    assert_round_trips(position)


def test_finished_runs_are_always_written_and_may_be_a_list():
    seen = as_seen(MIDGAME.table)
    data = to_deal_file(seen)
    assert data["finished_suits"] == MIDGAME.table.finished
    assert from_any_deal_file({**data, "finished_suits": list(MIDGAME.table.finished)}) == seen


def test_finished_runs_need_not_be_given_if_only_one_choice_fits():
    position = showing("AS AS AS AS AH 2H 3H 4H 5H 6H", "SSSSHHHH", "HH")
    assert read_any_deal(to_deal_text(position).replace("finished: HH", "")) == position


def test_one_unknown_card_is_not_filled_in():
    text = to_deal_text(DEAL).replace("KC", "??", 1)
    assert to_deal_text(read_any_deal(text)) == text


@pytest.mark.parametrize("mark", ["?", "##", "XX", "xx"])
def test_an_unknown_card_may_be_written_as_other_programs_do(mark):
    assert read_any_deal(TEXT.replace("??", mark)) == SEEN


def test_unknown_cards_are_face_down_with_no_need_to_say_so():
    assert read_any_deal(TEXT.replace("|", "")) == SEEN
    assert read_any_deal(TEXT.replace("|", "").replace("??", "##")) == SEEN
    assert from_any_deal_file({**to_deal_file(SEEN), "down": None}) == SEEN


def test_a_reader_that_needs_every_card_says_how_many_are_unknown():
    assert refusal(TEXT).startswith("94 cards are unknown")
    stock_known = replace(as_seen(DealId(1, 1).opening().table), stock=DealId(1, 1).opening().stock)
    assert refusal(to_deal_file(stock_known)).startswith("44 cards are unknown")


LATE = to_deal_text(showing("AS AS AS AH 2H 3H 4H 5H 6H 7H", "SSSSHHHH", "SH"))
REFUSED = [
    (TEXT.replace("?? | TH", "| ?? TH"), "line 1: a face-up card cannot be unknown"),
    (TEXT.replace("?? | TH", "TH ?? |"), "line 1: the top card of a column must be face up"),
    (TEXT.replace("?? ", "", 1), "there are 103 cards, known or not"),
    (TEXT + "stock: " + "?? " * 10, "there are 114 cards"),
    (TEXT.replace("??", "KC", 3), "line 1: a third K♣"),
    (TEXT + "suits: 2", "does not belong in this game of 2 suits"),
    (TEXT + "finished: S", "not the ones that are absent"),
    (LATE.replace("finished: SH", ""), "the suits of the finished runs are not given"),
    (LATE.replace("finished: SH", "finished: SS\nsuits: 2"), "a third A♠"),
    (LATE.replace("finished: SH", "finished: DD\nsuits: SH"), "not the ones that are absent"),
]


@pytest.mark.parametrize(("source", "cause"), REFUSED, ids=[ascii(text) for _, text in REFUSED])
def test_a_refusal_names_the_cause(source, cause):
    assert cause in refusal(source, read_any_deal)
