import json
from contextlib import suppress
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.moves import format_line, parse_line
from spider.play.links import (
    DAILY_FRAGMENT,
    DailyLink,
    DealLink,
    Replay,
    TableLink,
    make_discreet_fragment,
    make_fragment,
    parse_fragment,
)
from tests.formats.samples import DEAL, FILE, TEXT
from tests.positions import build, games, random_line

ID = DealId(2, 42)
LINE = random_line(ID.opening(), seed=1, length=12)
PLAIN = "#deal=2s-42&line=" + format_line(LINE).replace(" ", "_")


def test_a_deal_link_is_its_id():
    assert make_fragment(ID) == "#deal=2s-42"


@pytest.mark.parametrize(
    "fragment",
    [
        "#deal=2s-42",
        "deal=2s-42",
        "#DEAL=2S-42",
        "#deal=2s-42).",
        "#a=b&deal=2s%2D42",
        "#deal=2s%2042",
        "#deal=2s%E2%80%9342",
        "#deal=2s42",
    ],
)
def test_a_deal_link_opens_the_deal(fragment):
    assert parse_fragment(fragment) == DealLink(ID)


@pytest.mark.parametrize("fragment", [DAILY_FRAGMENT, "#Daily.", "#daily&from=chat"])
def test_the_daily_link_opens_the_daily(fragment):
    assert parse_fragment(fragment) == DailyLink()


@pytest.mark.parametrize("fragment", ["", "#", "#board", "#x=1&y"])
def test_other_fragments_are_not_ours(fragment):
    assert parse_fragment(fragment) is None


@pytest.mark.parametrize("encoded", [quote(TEXT), quote_plus(TEXT), quote(json.dumps(FILE))])
def test_a_table_link_carries_a_deal_text_or_a_deal_file(encoded):
    assert parse_fragment(f"#table={encoded}") == TableLink(DEAL)


@given(games(longest=20))
def test_a_replay_of_any_position_comes_back(game):
    start, line = game
    assume(not start.won)
    assert parse_fragment(make_fragment(start, line)) == TableLink(start, Replay(line))


@pytest.mark.parametrize(
    "fragment",
    [PLAIN, PLAIN + ".", PLAIN.replace("_", "%20"), PLAIN.replace("&", "&amp;"), PLAIN.upper()],
)
def test_a_replay_needs_no_count_of_its_moves(fragment):
    assert parse_fragment(fragment) == DealLink(ID, Replay(LINE))


@pytest.mark.parametrize("stump", ["_", "_3", "_3-", "_3-7x", "%2", "_%", "…", "_1-1", "_?_D"])
def test_a_line_that_breaks_off_plays_as_far_as_it_goes_and_says_so(stump):
    replay = parse_fragment(PLAIN + stump).replay
    assert replay.cut
    assert replay.line == LINE


def test_our_own_replay_links_know_when_they_are_cut_at_any_point():
    whole = make_fragment(ID, LINE)
    for end in range(whole.index("&moves") + len("&moves"), len(whole)):
        replay = parse_fragment(whole[:end]).replay
        assert replay.cut
        assert replay.line == LINE[: len(replay.line)]
        assert len(replay.line) >= whole[:end].count("_")


def test_the_house_rule_goes_with_a_link_and_its_replay():
    assert make_fragment(ID, deal_on_empty=True) == "#deal=2s-42&deal_on_empty=1"
    assert parse_fragment("#deal=2s-42&deal_on_empty=1).") == DealLink(ID, deal_on_empty=True)
    assert parse_fragment("#deal=2s-42&deal_on_empty=0") == DealLink(ID)
    gappy, line = build("5S", "-", stock=1).with_deal_on_empty(), parse_line("D")
    assert parse_fragment(make_fragment(gappy, line)) == TableLink(gappy, Replay(line))


def test_a_discreet_link_that_is_cut_at_any_point_is_refused_or_opens_the_same_table():
    whole = make_discreet_fragment(DEAL)
    for end in range(len("#packed="), len(whole)):
        with suppress(BadInput):
            assert parse_fragment(whole[:end]) == TableLink(DEAL)


def test_the_stump_of_a_move_is_not_played_as_another_move():
    position = build("-", "9S 8S")
    whole = make_fragment(position, parse_line("2-1x2 1-2x2"))
    assert parse_fragment(whole.removesuffix("x2_1-2x2")).replay == Replay((), cut=True)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=", "not a deal id"),
        ("#deal=3s-1", "1, 2 or 4 suits"),
        ("#deal=pysol-14934", "how many suits"),
        ("#table=" + "-%0A" * 10, "has no cards"),
        ("#table=" + "-%0A" * 10 + "&line=D", "has no cards"),
        ("#line=D", "no deal"),
        ("#table=" + quote(TEXT)[:200], "cut short or damaged"),
        ("#deal=2s-42&line=" + "D_" * 20_001, "more than 20,000 moves"),
        ("#table=" + "A" * 1_000_001, "over 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_the_cause(fragment, cause):
    with pytest.raises(BadInput, match=cause):
        parse_fragment(fragment)


@given(st.text(st.sampled_from("D1-0x_%&=#2 \ud800é")))
def test_no_line_can_spoil_a_links_deal(line):
    assert parse_fragment(f"#deal=2s-42&line={line}").deal == ID
