"""An impossible deal is refused with the cause and the place, and nothing else ever happens."""

import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.formats import (
    LARGEST_INPUT,
    from_any_deal_file,
    read_any_deal,
    read_deal,
    to_deal_file,
    to_deal_text,
)
from spider.formats.marks import marks
from spider.formats.places import BadDeal
from spider.tools.drawing import draw
from tests.formats.programs import IN_TEXT
from tests.formats.samples import DEAL, FILE, JSON, LINES, TEXT, refusal, solvitaire, with_line
from tests.positions import run_of

ONE_SUIT = to_deal_text(DealId(1, 1).opening())
LAST_SET = f"{run_of('S', 13, 2)}\nAS\n" + "-\n" * 8
PILES = solvitaire(DEAL)["tableau piles"]


def with_first_pile(*cards):
    return {**solvitaire(DEAL), "tableau piles": [cards, *PILES[1:]]}


CASES = [
    ("", "empty"),
    (b"\xff\xfe \0", "empty"),
    ("AS\n" * 300_000, "too many lines"),
    ("Dear diary", "no cards"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    (with_line(4, "KS 4X | 7S"), "line 4: “4X” is not a card"),
    (with_line(1, "KS 1H | 7S"), "line 1: “1H” is not a card"),
    (with_line(1, "K 4 9 | 7"), "line 1: “K” is not a card"),
    (with_line(2, "KS ashes | 7S"), "line 2: “ashes” is not a card"),
    ("Title\r\n\r\n" + with_line(4, "oops"), "line 6: “oops” is not a card"),
    (with_line(4, "KS | 4H | 7S"), "line 4: a column has only one |"),
    (with_line(3, LINES[2].replace("|", "") + "|"), "line 3: the top card of a column must be"),
    (with_line(3, "?? ?? | 7S"), "there are 101 cards, known or not"),
    (with_line(3, "## ## ## ## ## | 8D"), "5 cards are unknown"),
    (with_line(3, "7: " + LINES[2]), "line 3: this is column 3, but it is numbered 7"),
    *[(with_line(n, "7 " + LINES[n - 1][3:]), f"line {n}: “7” is not a card") for n in (1, 3, 7)],
    (with_line(4, "1 JH"), "line 4: “1” is not a card"),
    (with_line(1, "7 JH"), "line 1: “7” is not a card"),
    (with_line(1, "1H"), "line 1: “1H” is not a card"),
    (with_line(3, LINES[2].replace(" ", "\n", 1)), "line 3: an eleventh column"),
    (with_line(3, f"{LINES[2]}\n{LINES[2]}"), "line 3, line 4: an eleventh column"),
    (with_line(12, LINES[10]), "line 11, line 12: the same cards are written twice"),
    (TEXT + LINES[12], "line 13, line 16: the same cards are written twice"),
    (re.sub(r".*\|", "", TEXT), "44 cards are missing"),
    (re.sub(r".*\|", "", ONE_SUIT), "at least"),
    (TEXT + "deal on empty: perhaps", "line 16: write “yes” or “no”"),
    ("deal on empty: perhaps\n" + TEXT, "line 1: write “yes” or “no”"),
    *[({**FILE, "deal_on_empty": bad}, "“deal_on_empty”: write “yes”") for bad in (2, [], "?")],
    (JSON.replace("{", "{'note': '" + "x" * 20_000 + "',"), "line 1: the JSON is broken"),
    ('{"a": "' + "]" * 900 + '", "b":' + "[" * 900, "nested too deeply"),
    ("{'a': '" + "]" * 900 + "', 'b':" + "[" * 900, "nested too deeply"),
    (with_line(3, ""), "there are 9 columns"),
    (with_line(10, "stock:").replace("stock: ", ""), "there are 9 columns"),
    (TEXT.replace("stock:", ""), "line 11: an eleventh column"),
    (TEXT + TEXT, "line 16: an eleventh column"),
    (with_line(12, LINES[11][:-3]), "line 12: 9 cards, but the stock is dealt in rows of ten"),
    (with_line(12, LINES[11] + "|"), "line 12: the stock has no |"),
    (with_line(12, ""), "10 cards are missing"),
    (with_line(1, LINES[0][3:]), "K♣ is missing"),
    (with_line(1, "AS " * 105), "line 1: more than the 104 cards"),
    (ONE_SUIT + "stock: " + "7S " * 10, "line 16: a ninth 7♠"),
    (ONE_SUIT.replace("7S", "7H", 1), "7♥ does not belong in this game of one suit, and 7♠ is"),
    (TEXT.replace("KC", "7S", 1), "a third 7♠, and K♣ is missing"),
    (LAST_SET.replace("AS", "AS 7S"), "line 2: a second 7♠"),
    (LAST_SET.replace("AS", "AH"), "line 2: a stray A♥, and A♠ is missing"),
    (LAST_SET.replace("\nAS", " AS\n-"), "line 1: a whole run from king to ace"),
    (TEXT + "suits: 3", "line 16: a game has 1, 2 or 4 suits"),
    (LAST_SET + "finished: SS", "not the ones that are absent"),
    (LAST_SET + "finished: lots", "line 11: write a suit letter"),
    (draw("4s-7", DEAL), "line 3: the columns run down the page"),
    (JSON[:300], "stops before its end"),
    (JSON.replace(",", "", 1), "line 5: the JSON is broken at character 4"),
    (JSON.replace("]", "", 1), "the JSON is broken"),
    (f"{json.dumps(FILE)}\n" * 2, "line 2: a second deal starts here"),
    (JSON.replace("{", '{"down": [],'), "“down” is given twice"),
    ('{"columns":' + "[" * 100_000, "nested too deeply"),
    ({"games": []}, "no “columns”"),
    ({**FILE, "columns": 7}, "“columns”: this must be a list"),
    ({**FILE, "columns": FILE["columns"][1:]}, "there are 9 columns"),
    ({**FILE, "columns": [[7], *FILE["columns"][1:]]}, "column 1: this must be a list of cards"),
    ({**FILE, "down": None}, "“down” is missing"),
    ({**FILE, "down": [5] * 9}, "“down”: this must be ten whole numbers"),
    *[({**FILE, "down": [bad] * 10}, "ten whole numbers") for bad in (-1, 1.5, True, 1e999, "x")],
    (JSON.replace(" 5,", " " + "9" * 5000 + ",", 1), "ten whole numbers"),
    ({**FILE, "down": [9] * 10}, "column 1: 9 face down, but there are only 6 cards"),
    ({**FILE, "columns": LINES[:10], "down": [1] * 10}, "column 1: the | and “down” disagree"),
    ({**FILE, "stock": [["AS"]]}, "stock row 1: 1 card, but"),
    *[({**FILE, "suits": bad}, "“suits”: a game has 1, 2 or 4") for bad in (3, True, [4], "many")],
    ({**FILE, "suits": 2}, "does not belong in this game of 2 suits"),
    (with_first_pile("##", *PILES[0][1:]), "1 card is unknown"),
    (with_first_pile("KC", *PILES[0][1:]), "column 1: a face-down card (lower-case suit) lies on"),
]


@pytest.mark.parametrize(("source", "cause"), CASES, ids=[ascii(cause) for _, cause in CASES])
def test_a_refusal_names_the_cause(source, cause):
    assert cause in refusal(source)


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_rows_of_the_stock_that_are_left_out_are_counted_right(suits, rows):
    for number in range(40, 50):
        lines = to_deal_text(DealId(suits, number).opening()).splitlines()
        message = refusal("\n".join(lines[:-rows]))
        assert message.startswith(f"{10 * rows} cards are missing, so part of the stock")


def test_input_is_read_up_to_a_megabyte_and_no_further():
    padded = TEXT.ljust(LARGEST_INPUT, "#")
    assert read_deal(padded) == DEAL
    for source in (padded + "#", padded.encode() + b"#", padded[:-1] + "♠"):
        assert "over 1 MB" in refusal(source)


OTHERS_SCRAPS = ["??", "__", "..", "<", "draw: 10\n", "spider\n", "\t"]
SCRAPS = st.sampled_from(
    [*"|-#:,\"'{}[]\\/*\n\0\ud800ſK²٣🂬🂯", "10", "AS", "##", "stock:", "suits:", "finished:", "null"]
) | st.sampled_from(OTHERS_SCRAPS)


@st.composite
def damaged(draw):
    ours = [TEXT, LAST_SET, json.dumps(FILE), json.dumps(solvitaire(DEAL))]
    text = draw(st.sampled_from(ours + [text for text, _deal in IN_TEXT.values()]))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 6)) :]
    return text


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=11) | st.dictionaries(SCRAPS, inner, max_size=2),
    max_leaves=12,
)


def assert_deal_or_refusal(read, source):
    try:
        position = read(source)
    except BadInput as problem:
        assert str(problem).isprintable()
        assert 10 < len(str(problem)) < 200
        if isinstance(source, str) and isinstance(problem, BadDeal):
            assert all(0 <= start <= end <= len(source) for start, end in marks(source, problem))
    else:
        assert from_any_deal_file(to_deal_file(position)) == position


@settings(max_examples=400)
@given(damaged() | st.lists(SCRAPS).map("".join) | st.binary())
@example('{"columns": ["\\ud800", 1, 2, 3, 4, 5, 6, 7, 8, 9]}')
@example(b"\xff\xfe\0\xd8A")
@example("9" * 5000 + ": AS")
def test_any_input_gives_a_deal_or_a_short_printable_refusal(source):
    assert_deal_or_refusal(read_any_deal, source)


@settings(max_examples=100)
@given(
    st.sampled_from([*FILE, "suits", "suits_in_play", "finished_suits", "tableau piles"]),
    JSON_VALUES,
)
@example("down", 10**400)
def test_any_value_in_any_field_gives_a_deal_or_a_refusal(name, value):
    assert_deal_or_refusal(from_any_deal_file, {**FILE, name: value})
    assert_deal_or_refusal(from_any_deal_file, {**FILE, name: [value] * 10})
