"""Pointing at a card, or holding it, marks the other face-up cards of its rank."""

from spider.cards import Card
from ui.board.aiming import Grip, grip_at
from ui.features.input.gestures import Gestures
from ui.features.input.hand import Hand
from ui.features.input.keys import Keyboard
from ui.state.display import Display
from ui.state.raw_input import Hover


class Pointing:
    def __init__(
        self, hand: Hand, gestures: Gestures, keyboard: Keyboard, display: Display
    ) -> None:
        self._hand, self._gestures, self._keyboard = hand, gestures, keyboard
        self._display = display
        self._hovered: tuple[int, int] | None = None
        display.pointed_at.add(self._card)

    def hover(self, hover: Hover) -> None:
        self._hovered = hover.cell

    def _card(self) -> Card | None:
        if grip := self._grip():
            up = self._hand.table_on_show.columns[grip.column].up
            return up[-grip.count] if 0 < grip.count <= len(up) else None
        return None

    def _grip(self) -> Grip | None:
        hand, display = self._hand, self._display
        if hand.held:
            return hand.held
        if point := self._gestures.resting_at:
            return grip_at(hand.table_on_show, display.layout, point)
        if display.keys_in_use and self._keyboard.pointing:
            return self._keyboard.cursor
        if self._hovered:
            column, row = self._hovered
            return Grip(column, hand.table_on_show.columns[column].height - row)
        return None
