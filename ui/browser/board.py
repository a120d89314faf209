"""Applies the differences between scenes to the SVG board."""

from dataclasses import dataclass
from typing import Any

import js

from spider.cards import Card
from spider.moves import COLUMNS
from spider.text import board as words
from ui.board.faces import card_face
from ui.board.motion import Cell, Departure, Placement, changes
from ui.board.scene import AT_REST, CardView, Scene
from ui.browser.dom import create_element
from ui.browser.flights import Flights, transform
from ui.markup import Node, to_html


@dataclass(slots=True)
class _Card:
    element: Any
    view: CardView | None = None
    flight: int = 0


class BoardView:
    def __init__(self) -> None:
        find = js.document.getElementById
        self._svg, self._table, self._hand = find("board"), find("cards"), find("hand")
        self._slots = list(find("slots").children)
        self._flights = Flights(self._svg)
        self._cards: dict[Cell, _Card] = {}
        self._animated = False
        self._card_width = 0.0
        self._templates: dict[tuple[Card | None, int], Any] = {}
        self._scene: Scene | None = None

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before is None or before.layout != scene.layout:
            self._resize(scene)
        placements, departures = changes(before, scene)
        if placements or departures:
            self._animated = self._flights.prepare(scene, placements, departures)
            # Every card is taken up before any is put down, as one may take another's cell.
            taken = [self._cards.pop(p.was) if p.was else self._new_card() for p in placements]
            for departure in departures:
                self._send_off(self._cards.pop(departure.was), departure)
            for card, placement in zip(taken, placements, strict=True):
                self._place(card, placement, scene)
        self._name_slots(before, scene)
        if scene.lift or (before and before.lift):
            self._hand.style.transform = transform(scene.lift.offset if scene.lift else AT_REST)

    def _resize(self, scene: Scene) -> None:
        layout = scene.layout
        if layout.card_width != self._card_width:
            self._card_width = layout.card_width
            self._templates.clear()
        if not self._cards:
            self._table.replaceChildren()  # the picture that stood in while Python loaded
        self._svg.removeAttribute("viewBox")
        for index, slot in enumerate(self._slots):
            slot.setAttribute("x", layout.left(index))
            slot.setAttribute("y", layout.top)
            slot.setAttribute("width", layout.card_width)
            slot.setAttribute("height", layout.card_height)
            slot.setAttribute("rx", layout.card_width / 11)

    def _name_slots(self, before: Scene | None, scene: Scene) -> None:
        for index in range(COLUMNS):
            slot, view = self._slots[index], scene.columns[index]
            if before is None or before.columns[index].name != view.name:
                ids = (_card_id((index, row)) for row in range(len(view.cards)))
                slot.setAttribute("aria-label", view.name)
                slot.setAttribute("aria-owns", " ".join(ids))
            if before is None or before.columns[index].looks != view.looks:
                slot.setAttribute("class", f"slot {view.looks}")

    def _new_card(self) -> _Card:
        element = create_element("g", svg=True)
        element.setAttribute("role", "img")
        return _Card(element)

    def _place(self, card: _Card, placement: Placement, scene: Scene) -> None:
        element, old, view, cell = card.element, card.view, placement.view, placement.cell
        card.view, self._cards[cell] = view, card
        if placement.was != cell:
            element.id = _card_id(cell)
            element.setAttribute("data-column", cell[0] + 1)
            element.setAttribute("data-row", cell[1] + 1)
        if old is None or (old.card, old.fold) != (view.card, view.fold):
            element.setAttribute("data-card", str(view.card or "down"))
            element.setAttribute(
                "aria-label", view.card.name if view.card else words.FACE_DOWN_CARD
            )
            element.replaceChildren(self._face(view))
        if old is None or old.looks != view.looks:
            element.setAttribute("class", f"card {view.looks}")
        if old is None or old.place != view.place:
            self._flights.land(card.flight)
            element.style.transform = transform(view.place)
        if placement.restack:
            (self._hand if scene.is_lifted(*cell) else self._table).appendChild(element)
        if placement.path or placement.flips or placement.restack:
            self._flights.land(card.flight)
        if self._animated and placement.flips:
            card.flight = self._flights.flip(element, view.place)
        elif self._animated and placement.path:
            card.flight = self._flights.arrive(self._face(view), element, placement)

    def _send_off(self, card: _Card, departure: Departure) -> None:
        self._flights.land(card.flight)
        card.element.remove()
        if self._animated and departure.path and card.view:
            self._flights.leave(self._face(card.view), departure)

    def _face(self, view: CardView) -> Any:
        key = (None if view.fold else view.card, view.fold)
        if key not in self._templates:
            self._templates[key] = _fragment(card_face(view, self._card_width))
        return self._templates[key].cloneNode(True)


def _card_id(cell: Cell) -> str:
    return f"card-{cell[0] + 1}-{cell[1] + 1}"


def _fragment(nodes: tuple[Node, ...]) -> Any:
    # One call to the parser is far cheaper than a call for every attribute.
    holder = create_element("g", svg=True)
    holder.innerHTML = "".join(map(to_html, nodes))
    fragment = js.document.createDocumentFragment()
    fragment.append(*holder.children)
    return fragment
