"""Applies the differences between scenes to the SVG board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import js

from spider.text import conventions
from ui.board.faces import board_card, card_name, flying_card
from ui.board.layout import Layout, fit
from ui.board.motion import Cell, Departure, Placement, changes
from ui.board.scene import AT_REST, COVERED, CardView, Scene
from ui.browser.calls import append, clone, remove, replace_with, set_attribute
from ui.browser.dom import create_element
from ui.browser.flights import Flights, transform
from ui.kit.markup import Node, to_html


@dataclass(slots=True)
class _Card:
    element: Any
    view: CardView
    flight: int = 0
    looks: str = ""  # as the element has them


class BoardView:
    def __init__(self) -> None:
        find = js.document.getElementById
        self._svg, self._table, self._hand = find("board"), find("cards"), find("hand")
        self._slots = list(find("slots").children)
        self._flights = Flights(self._svg, self._stack_up, self._cover_up)
        self._cards: dict[Cell, _Card] = {}
        self._to_cover: list[_Card] = []
        self._to_stack: list[_Card] = []
        self._animated = self._stacks_on_landing = False
        self._layout = fit(0, 0)
        self._templates: dict[object, Any] = {}
        self._scene: Scene | None = None
        self._conventions = conventions()

    @property
    def launched(self) -> int:
        """Counts the flights so far."""
        return self._flights.launched

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if self._conventions is not conventions():
            self._rename_cards()
        if before is None or before.layout != scene.layout:
            self._resize(scene)
        placements, departures = changes(before, scene)
        if placements or departures:
            self._animated = self._flights.prepare(scene, placements, departures)
            self._stack_up()
            self._stacks_on_landing = (
                self._animated
                and not (scene.lift or (before and before.lift))
                and all(p.was and p.path for p in placements if p.restack)
            )
            # Every card is taken up before any is put down, as one may take another's cell.
            taken = [self._cards.pop(p.was) if p.was else None for p in placements]
            for departure in departures:
                self._send_off(self._cards.pop(departure.was), departure)
            for card, placement in zip(taken, placements, strict=True):
                self._place(card, placement, scene)
            self._flights.close_flock()
        self._name_slots(before, scene)
        if scene.lift or (before and before.lift):
            self._hand.style.transform = transform(scene.lift.offset if scene.lift else AT_REST)

    def _rename_cards(self) -> None:
        """In another language."""
        self._conventions = conventions()
        self._templates.clear()
        for card in self._cards.values():
            set_attribute(card.element, "aria-label", card_name(card.view))

    def _resize(self, scene: Scene) -> None:
        layout = scene.layout
        if layout.across != self._layout.across:
            self._templates.clear()
        self._layout = layout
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
        for index, (slot, view) in enumerate(zip(self._slots, scene.columns, strict=True)):
            if before and before.columns[index] is view:
                continue
            if before is None or before.columns[index].name != view.name:
                set_attribute(slot, "aria-label", view.name)
                set_attribute(slot, "aria-owns", _card_ids(index, len(view.cards)))
            if before is None or before.columns[index].looks != view.looks:
                set_attribute(slot, "class", f"slot {view.looks}")

    def _place(self, old: _Card | None, placement: Placement, scene: Scene) -> None:
        view, cell = placement.view, placement.cell
        if old and (placement.restack or old.view._replace(looks=view.looks) != view):
            self._flights.land(old.flight)
        if old and (old.view.card, old.view.fold) == (view.card, view.fold):
            card, was = old, old.view
            card.view = view
        else:
            card, was = _Card(self._copy(board_card, view), view), None
            if old:
                replace_with(old.element, card.element)
        self._cards[cell], element = card, card.element

        if was is None or placement.was != cell:
            set_attribute(element, "id", _card_id(cell))
            set_attribute(element, "data-column", cell[0] + 1)
            set_attribute(element, "data-row", cell[1] + 1)
        if was and view.looks.endswith(COVERED) and not card.looks.endswith(COVERED):
            self._to_cover.append(card)
            _show_looks(card, view.looks.removesuffix(COVERED).strip())
        else:
            _show_looks(card, view.looks)
        if was is None or was.place != view.place:
            set_attribute(element, "transform", f"translate({view.place.x} {view.place.y})")
        if placement.restack and self._stacks_on_landing:
            self._to_stack.append(card)
        elif placement.restack:
            append(self._hand if scene.is_lifted(*cell) else self._table, element)
        if self._animated and placement.flips:
            card.flight = self._flights.flip(element, view.place)
        elif self._animated and placement.path:
            card.flight = self._flights.arrive(self._copy(flying_card, view), element, placement)

    def _stack_up(self) -> None:
        """An element that is moved is styled and laid out afresh, which can wait while it flies."""
        cards, self._to_stack = self._to_stack, []
        for card in cards:
            append(self._table, card.element)

    def _cover_up(self) -> None:
        """A card keeps its picture until the one that covers it has landed."""
        while self._to_cover:
            card = self._to_cover.pop()
            _show_looks(card, card.view.looks)

    def _send_off(self, card: _Card, departure: Departure) -> None:
        self._flights.land(card.flight)
        remove(card.element)
        if self._animated and departure.path:
            self._flights.leave(self._copy(flying_card, card.view), departure)

    def _copy(self, drawing: Callable[[CardView, Layout], Node], view: CardView) -> Any:
        """Parsing once and then cloning is far cheaper than a call for every attribute."""
        key = (drawing, view.card, view.fold)
        if key not in self._templates:
            holder = create_element("g", svg=True)
            holder.innerHTML = to_html(drawing(view, self._layout))
            self._templates[key] = holder.firstChild
        return clone(self._templates[key], True)


def _show_looks(card: _Card, looks: str) -> None:
    if card.looks != looks:
        card.looks = looks
        set_attribute(card.element, "class", f"card {looks}")


def _card_id(cell: Cell) -> str:
    return f"card-{cell[0] + 1}-{cell[1] + 1}"


@cache
def _card_ids(column: int, height: int) -> str:
    return " ".join(_card_id((column, row)) for row in range(height))
