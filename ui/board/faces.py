"""What a card on the board shows: its face, its back, or the fold that it is in."""

from spider.text import _
from ui.art.cards import ASPECT, back, face, index_height
from ui.board.scene import INSIDE_A_FOLD, CardView, Scene
from ui.kit.markup import Node, el


def still_cards(scene: Scene, face_down: bool = False) -> Node:
    """A picture of the cards, which stands in for them while Python loads."""
    width = scene.layout.card_width
    cards = [
        el(
            "g",
            back(width) if face_down else _face(view, width),
            class_=f"card {view.looks}" if view.looks else None,
            transform=f"translate({view.place.x} {view.place.y})",
        )
        for column in scene.columns
        for view in column.cards
    ]
    return el("g", el("g", cards, aria_hidden="true"), id="cards")


def board_card(view: CardView, width: float) -> Node:
    return el(
        "g",
        _face(view, width),
        class_="card",
        role="img",
        data_card=str(view.card or "down"),
        aria_label=view.card.name if view.card else _("face-down card"),
    )


def flying_card(view: CardView, width: float) -> Node:
    return el("svg", _face(view, width), width=width, height=width * ASPECT)


def _face(view: CardView, width: float) -> tuple[Node, ...]:
    if not view.fold:
        return face(view.card, width) if view.card else back(width)
    paper = el("rect", class_="fold", width=width, height=width * ASPECT, rx=width / 11)
    if view.fold == INSIDE_A_FOLD:
        return (paper,)
    strip = index_height(width)
    count = el(
        "text",
        f"+{view.fold}",
        class_="fold-count",
        x=width / 2,
        y=strip / 2,
        dy=".36em",
        font_size=round(strip * 0.78),
    )
    return (paper, count)
