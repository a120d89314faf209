import re

import pytest

from spider import DealId, parse_line, read_any_deal, read_deal, to_deal_file
from spider.partial import as_seen
from spider.play.links import Replay, make_fragment, parse_fragment
from tests.docs.manual import blocks, page


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_manual_alone_is_enough_to_redo_our_shuffle(suits):
    [program], names = blocks("formats.md", "python"), {}
    exec(program, names)
    for number in (*range(1, 20), 2**32, 2**53 - 1):
        assert names["shuffle"](suits, number) == to_deal_file(DealId(suits, number).opening())


def test_the_samples_hold_the_same_cards():
    deal_file, solvitaire = map(read_deal, blocks("formats.md", "json"))
    [deal_text] = map(read_deal, blocks("formats.md", "text"))
    assert deal_text == deal_file
    assert {**to_deal_file(solvitaire), "suits": 2} == to_deal_file(deal_file)


def test_the_grid_is_what_a_player_sees_of_a_deal():
    [grid] = map(read_any_deal, blocks("formats.md", "grid"))
    assert grid == as_seen(DealId(2, 42).opening().table)


def test_the_links_open_what_the_manual_says():
    fragments = re.findall(r"(?m)^\| `(#(?:deal|daily|table)\S*)`", page("formats.md"))
    deal, _, table, house, replay, counted = map(parse_fragment, fragments)
    assert (house.deal, house.deal_on_empty) == (deal.deal, True)
    assert table.position == read_deal(blocks("formats.md", "json")[1])
    assert replay.replay == counted.replay == Replay(parse_line("3-5 D"))
    assert make_fragment(deal.deal, replay.replay.line) == fragments[-1]
