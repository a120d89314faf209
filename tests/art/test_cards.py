import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest

from spider.cards import SUITS, Card, whole_suit
from spider.play.settings import CardBack, Felt
from ui.art.cards import ASPECT, CLASSIC_FROM, Face, back, face, print_for, suit_mark
from ui.art.felt import woven
from ui.art.icon_shapes import ICONS
from ui.art.pips import SIGNS, pips
from ui.art.shapes import shape, symmetric
from ui.art.sprite import draw_sprite
from ui.kit.icons import icon
from ui.kit.markup import el, to_html

ROOT = Path(__file__).parents[2]
DECK = [card for suit in SUITS for card in whole_suit(suit)]
WIDTHS = (28, 30, 36, 37.5, 48, 60, CLASSIC_FROM - 1, CLASSIC_FROM, 130, 230)


@pytest.fixture(scope="module")
def sheet():
    return to_html(draw_sprite())


def test_the_sprite_holds_exactly_what_is_referred_to(sheet):
    drawn = [
        [face(card, width) for card in DECK for width in WIDTHS],
        [back(width, design) for width in WIDTHS for design in CardBack],
        woven(Felt),
        map(icon, ICONS),
        [suit_mark(suit, 0, 0, 10) for suit in SUITS],
    ]
    wanted = set(re.findall(r'href="#([^"]+)"', to_html(el("g", drawn)) + sheet))
    assert sorted(re.findall(r' id="([^"]+)"', sheet)) == sorted(wanted)


def test_the_sprite_is_small_and_cheap_to_paint(sheet):
    assert len(gzip.compress(sheet.encode())) < 25_000
    assert not re.search("style|filter|mask|clip|pattern|image", sheet)


def test_every_class_in_the_sprite_has_a_rule(sheet):
    used = {name for names in re.findall(r'class="([^"]+)"', sheet) for name in names.split()}
    styled = set(re.findall(r"\.([a-z][\w-]*)", (ROOT / "site/style/cards.css").read_text()))
    assert used <= styled


def test_every_icon_that_a_screen_names_is_drawn():
    source = "".join(path.read_text() for path in (ROOT / "ui").rglob("*.py"))
    named = re.findall(r'\b(?:icon\(|icon_button\(|menu_item\(|icon_name=)\s*"([^"]+)"', source)
    assert named
    assert set(named) <= set(ICONS)


def test_showing_a_card_loads_none_of_the_drawing_code():
    script = "import sys, ui.art.cards as c, ui.kit.icons; c.back(40); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {name for name in loaded if "ui.art." in name} == {"ui.art.cards"}


@pytest.mark.parametrize("width", WIDTHS)
def test_a_card_is_its_paper_and_at_most_three_things_on_it(width):
    faces = (face(card, width, print_for(width, kind)) for card in DECK for kind in Face)
    for paper, *rest in (back(width), *faces):
        assert paper.attributes["class"] == "paper"
        assert float(paper.attributes["width"]) + 1 == pytest.approx(width)
        assert float(paper.attributes["height"]) + 1 == pytest.approx(width * ASPECT)
        assert len(rest) <= 3


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("kind", Face)
def test_the_rank_is_large_text_inside_the_strip_of_a_covered_card(width, kind):
    print_ = print_for(width, kind)
    for card in DECK:
        (rank,) = (node for node in face(card, width, print_) if node.tag == "text")
        assert rank.children == (card.label[:-1],)
        assert float(rank.attributes["font-size"]) >= 15
        assert float(rank.attributes["y"]) < print_.index_height <= print_.rank_size * 1.11


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("kind", [Face.BOLD, Face.LARGE])
def test_a_ten_ends_before_its_suit_in_any_font(width, kind):
    *_, mark, rank = face(Card(10, "H"), width, print_for(width, kind))
    mark_left = float(re.match(r"translate\(([\d.]+)", mark.attributes["transform"])[1])
    assert float(rank.attributes["x"]) + float(rank.attributes["textLength"]) / 2 < mark_left


@pytest.mark.parametrize("suit", SUITS)
def test_a_card_has_as_many_pips_as_its_rank(suit):
    for rank in range(2, 11):
        assert len(pips(rank, suit).steps) == rank * len(SIGNS[suit].steps)


def test_every_back_is_its_own_drawing_and_as_cheap_to_paint_as_any(sheet):
    backs = re.findall(r'<g id="back-[^>]+>(.*?)</g>', sheet)
    assert len(set(backs)) == 2 * len(CardBack)
    assert {drawing.count("<path") for drawing in backs} == {5}


def test_no_two_court_cards_have_the_same_head(sheet):
    assert len(set(re.findall(r'<g id="head-..">(.*?)</g>', sheet))) == 12


def test_a_symmetric_outline_comes_back_along_its_mirror_image():
    whole = shape("M0 0 Q4 0 5 3 L0 9 L-5 3 Q-4 0 0 0 Z")
    assert symmetric("M0 0 Q4 0 5 3 L0 9") == whole


def test_path_data_is_relative_and_short():
    assert str(shape("M1 2 L1.5 2 L1 -8.04 Z").at(10, 0)) == "M11 2l.5 0l-.5-10z"
