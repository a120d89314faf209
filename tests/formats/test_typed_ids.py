"""A deal id opens however it is written, unless it could mean two deals."""

import pytest

from spider.deal_ids import DealId, SuitCountNeeded, looks_like_deal_id, parse_deal_id
from spider.errors import BadInput


@pytest.mark.parametrize(
    "text",
    [
        "2s 42",
        "2s42",
        "2s–42",
        "2s-42.",
        "2S — 42",
        "“2s-42”",
        "#2s-42",
        "２ｓ－４２",
        "2 suits #42",
    ],
)
def test_our_own_id_may_be_written_loosely(text):
    assert looks_like_deal_id(text)
    assert parse_deal_id(text) == DealId(2, 42)


@pytest.mark.parametrize("text", ["pysol 4s 14934", "PySolFC-4s-ms14934", "4s #ms14934"])
def test_pysolfcs_number_may_be_written_as_it_shows_it(text):
    assert parse_deal_id(text) == DealId(4, 14934, "pysol")


@pytest.mark.parametrize(
    ("text", "program"), [("pysol-14934", "pysol"), ("#ms14934", "pysol"), ("KPat 14934", "kpat")]
)
def test_another_programs_number_alone_asks_for_the_suit_count(text, program):
    choices = f"{program}-1s-14934, {program}-2s-14934 or {program}-4s-14934"
    with pytest.raises(SuitCountNeeded, match=f"how many suits.*{choices}"):
        parse_deal_id(text)


def test_from_32000_up_ms_is_a_shuffle_that_we_do_not_have():
    assert parse_deal_id("4s ms31999") == DealId(4, 31999, "pysol")
    with pytest.raises(BadInput, match="another of PySolFC’s shuffles"):
        parse_deal_id("4s ms32000")


@pytest.mark.parametrize("text", ["42", "2s 4s", "2s 4 2", "2s-4.2", "2s42.txt", "kpat-2s-ms7"])
def test_what_could_be_something_else_is_not_guessed_at(text):
    with pytest.raises(BadInput, match="is not a deal id"):
        parse_deal_id(text)
