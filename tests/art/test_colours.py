import re
from pathlib import Path

import pytest

from spider.play.settings import Felt

STYLE = Path(__file__).parents[2] / "site/style"
CSS, BASE, FELTS = ((STYLE / f"{name}.css").read_text() for name in ("cards", "base", "felts"))


def colours(theme):
    """The card colours of a theme, over those that it leaves alone."""
    blocks = re.findall(rf':root(?:\[data-theme="{theme}"\])? {{(.*?)}}', CSS, re.DOTALL)
    return dict(re.findall(r"--card-([\w-]+): #(\w+);", "".join(blocks)))


def rgb(colour):
    digits = colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)
    return [value / 255 for value in bytes.fromhex(digits)]


def papers(paper):
    """The paper as it is, and as the board tints it to dim or mark a card."""
    yield paper
    board = (STYLE / "board.css").read_text()
    for percent, tint in re.findall(r"var\(--card-paper\) (\d+)%, #(\w+)", board):
        share = int(percent) / 100
        yield [
            own * share + mixed * (1 - share) for own, mixed in zip(paper, rgb(tint), strict=True)
        ]


def luminance(channels):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
@pytest.mark.parametrize("ink", ["black", "red", "green", "blue"])
def test_every_ink_stands_out_from_plain_dimmed_and_marked_paper(theme, ink):
    palette = colours(theme)
    for paper in papers(rgb(palette["paper"])):
        assert (luminance(paper) + 0.05) / (luminance(rgb(palette[ink])) + 0.05) >= 4.5


def test_four_colours_change_only_clubs_and_diamonds():
    (block,) = re.findall(r"\[data-four-colour\] {(.*?)}", CSS, re.DOTALL)
    assert set(re.findall(r"--card-([a-z]+)[\w-]*:", block)) == {"clubs", "diamonds"}


@pytest.mark.parametrize("felt", Felt)
@pytest.mark.parametrize(("place", "theme"), list(enumerate(["light", "dark", "contrast"])))
def test_words_stand_out_from_the_brightest_part_of_every_felt(felt, place, theme):
    rules = re.findall(rf'(?m)^\[data-felt="{felt}"\].*--felt-glow: #(\w+)', FELTS)
    blocks = re.findall(rf':root(?:\[data-theme="{theme}"\])? {{(.*?)}}', BASE, re.DOTALL)
    inks = dict(re.findall(r"--(felt-ink|felt-muted): #(\w+);", "".join(blocks)))
    glow = luminance(rgb(rules[place]))
    assert len(inks) == 2
    for ink in inks.values():
        assert (luminance(rgb(ink)) + 0.05) / (glow + 0.05) >= (12 if theme == "contrast" else 4.5)
