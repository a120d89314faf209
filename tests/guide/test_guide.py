import re
from html import unescape

import pytest

from spider.cards import PACKS
from spider.moves import COLUMNS, Shift
from spider.position import lay_out, replay
from spider.rules import check
from spider.table import Column, Table
from ui.features.learn import examples
from ui.features.learn.guide import Guide
from ui.kit.markup import Node, el, to_html

TOPICS = ("Rules", "Controls", "Scoring", "Strategy", "Questions")
GROUPS = ("moving", "runs", "spaces", "expose", "in_suit", "worth_of_space")
EXAMPLES = [example for group in GROUPS for example in getattr(examples, group)()]


def buttons(node):
    if isinstance(node, Node):
        if node.on_click:
            yield re.sub("<.*?>", "", to_html(node)), node.on_click
        for child in node.children:
            yield from buttons(child)


def press(guide, label):
    dict(buttons(el("div", guide.view())))[label]()


def page(topic):
    guide = Guide(show_keys=list)
    press(guide, topic)
    return unescape(to_html(el("div", guide.view())))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.caption)
def test_a_drawn_move_is_refused_only_where_the_guide_says_so(example):
    columns = example.columns + (Column(0, ()),) * (COLUMNS - len(example.columns))
    refusal = check(Table(columns, 0, "", PACKS[2]), example.shift)
    assert (refusal is not None) == (example.allowed is False)


def test_parking_a_card_works_as_its_caption_says():
    (example,) = examples.worth_of_space()
    start = lay_out([column.up for column in example.columns] + [()] * 7, [0] * 10, [], PACKS[2])
    end = replay(start, [example.shift, Shift(0, 2), Shift(1, 2)])
    assert [" ".join(map(str, cards)) for cards in end.columns[:3]] == ["", "", "8S 7S 6H"]


def test_each_topic_has_a_page_of_its_own():
    assert len(set(map(page, TOPICS))) == len(TOPICS)


def test_the_guide_opens_on_the_rules():
    assert "Build eight runs, king to ace" in to_html(el("div", Guide(show_keys=list).view()))


def test_a_picture_is_described_card_by_card():
    described = "Column 1: 2 cards face down, 7 of hearts. Column 2: 1 card face down, 8 of spades."
    assert f'role="img" aria-label="{described}"' in page("Rules")


def test_the_table_of_points_has_each_suit_count():
    points = re.findall("<td>(.*?)</td>", page("Scoring"))
    assert points == ["5", "7.5", "10", "100", "150", "200", "2,000", "3,000", "4,000"]


def test_the_controls_lead_to_the_list_of_keys():
    asked = []
    guide = Guide(show_keys=lambda: asked.append("keys"))
    press(guide, "Controls")
    press(guide, "List the keys")
    assert asked == ["keys"]
