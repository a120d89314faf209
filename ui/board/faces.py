"""What a card on the board shows: its face, its back, or the fold that it is in."""

from spider.text import _
from ui.art.cards import ASPECT, back, face
from ui.board.layout import Layout
from ui.board.scene import INSIDE_A_FOLD, CardView, Scene
from ui.kit.markup import Node, el


def still_cards(scene: Scene, face_down: bool = False) -> Node:
    """A picture of the cards, which stands in for them while Python loads."""
    layout = scene.layout
    cards = [
        el(
            "g",
            _face(view._replace(card=None) if face_down else view, layout),
            class_=f"card {view.looks}" if view.looks else None,
            transform=f"translate({view.place.x} {view.place.y})",
        )
        for column in scene.columns
        for view in column.cards
    ]
    return el("g", cards, aria_hidden="true")


def board_card(view: CardView, layout: Layout) -> Node:
    return el(
        "g",
        _face(view, layout),
        class_="card",
        role="img",
        data_card=str(view.card or "down"),
        aria_label=card_name(view),
    )


def card_name(view: CardView) -> str:
    return view.card.name if view.card else _("face-down card")


def flying_card(view: CardView, layout: Layout) -> Node:
    return el("svg", _face(view, layout), width=layout.card_width, height=layout.card_height)


def _face(view: CardView, layout: Layout) -> tuple[Node, ...]:
    width = layout.card_width
    if not view.fold:
        return face(view.card, width, layout.print) if view.card else back(width, layout.card_back)
    paper = el("rect", class_="fold", width=width, height=width * ASPECT, rx=width / 11)
    if view.fold == INSIDE_A_FOLD:
        return (paper,)
    strip = layout.tight_step
    count = el(
        "text",
        f"+{view.fold}",
        class_="fold-count",
        x=width / 2,
        y=strip / 2,
        dy=".36em",
        font_size=round(min(strip * 0.78, width * 0.42)),
    )
    return (paper, count)
