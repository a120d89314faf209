"""A refusal carries its places, and they can be found in the text as it was typed."""

import json
import re

import pytest

from spider.deal_ids import DealId
from spider.formats import read_deal, to_deal_text
from spider.formats.marks import marks
from spider.formats.places import BadDeal, Place
from tests.formats.samples import DEAL, FILE, JSON, LINES, TEXT, solvitaire, with_line


def refused(text):
    with pytest.raises(BadDeal) as raised:
        read_deal(text)
    return raised.value


def marked(text):
    return [text[start:end] for start, end in marks(text, refused(text))]


def test_a_card_that_occurs_too_often_is_blamed_at_every_place_that_holds_it():
    text = to_deal_text(DealId(2, 42).opening()).replace("AS", "7S", 1)
    holders = [n for n, line in enumerate(text.splitlines(), 1) if "7S" in line]
    refusal = refused(text)
    assert refusal.places == tuple(Place("line", n) for n in holders)
    where = ", ".join(f"line {n}" for n in holders)
    assert str(refusal) == f"{where}: a fifth 7♠, and A♠ is missing"
    assert marks(text, refusal) == [found.span() for found in re.finditer("7S", text)]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", " # 7S\r\n"),
        "7S again…\n" + TEXT.replace(" ", "\u200b\xa0"),
        JSON,
        json.dumps({"note": "7S", "position": FILE}),
        repr({**FILE, "columns": LINES[:10]}),
        json.dumps({**FILE, "stock": [card for row in FILE["stock"] for card in row]}),
        json.dumps(solvitaire(DEAL)),
    ],
    ids=["comments", "title", "file", "wrapped", "strings", "flat stock", "Solvitaire"],
)
def test_its_copies_are_marked_in_any_format_and_nothing_else_is(text):
    slip = re.sub("(?i)KC", "7s", text, count=1)
    assert [mark.upper() for mark in marked(slip)] == ["7S"] * 3


def test_a_card_is_marked_as_it_was_written():
    assert marked(TEXT.replace("KC", "7S", 1).replace("7S", "７♠")) == ["７♠"] * 3


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (with_line(4, "7 7S | JH"), ["7"]),
        (with_line(4, "KS | 4H | 7S"), ["|", "|"]),
        (with_line(12, LINES[11][:-3]), [LINES[11][:-3]]),
        (JSON.replace('"KC"', '"KX"', 1), ["KX"]),
        (json.dumps({**FILE, "suits": 3}), ["suits"]),
        (json.dumps({**FILE, "stock": [FILE["stock"][0], ["AS"]]}), ['["AS"]']),
        (with_line(12, ""), []),
    ],
    ids=["word", "bars", "line", "word in a file", "field", "row", "nowhere"],
)
def test_other_faults_are_marked_as_narrowly_as_they_are_known(text, parts):
    assert marked(text) == parts
