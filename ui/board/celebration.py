"""The win: each finished run reaches out from the middle, like a spider's eight legs."""

from spider.cards import KING, Card
from ui.art.cards import ASPECT, face
from ui.board.layout import Layout
from ui.kit.markup import Node, el

SECONDS = 1.9
_RANKS = range(KING - 5, KING + 1)


def celebration(finished: str, layout: Layout) -> Node:
    reach = min(layout.width, layout.height) / 2
    width = round(reach / 4.4)
    centred = f"translate({-width / 2} {-width * ASPECT / 2:.1f})"
    legs = [
        el(
            "g",
            [
                el("g", el("g", face(Card(rank, suit), width), transform=centred), class_="joint")
                for rank in _RANKS
            ],
            transform=f"rotate({number * 360 / len(finished)})",
        )
        for number, suit in enumerate(finished)
    ]
    # The style sheet measures the legs in em, so that they fit any board.
    return el(
        "g",
        el("g", legs, class_="legs"),
        class_="celebration",
        font_size=round(reach / 8, 1),
        transform=f"translate({layout.width / 2} {layout.height / 2})",
    )
