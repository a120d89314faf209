"""A long press or a right click on Undo offers steps that go further back."""

from functools import partial

from spider.play.history import Landmark
from spider.text import _, ngettext
from ui.kit.host import Cancel, Host
from ui.kit.markup import Child, el
from ui.kit.widgets import menu_item
from ui.state.cover import Cover, Screen
from ui.state.display import Display, MenuGroup
from ui.state.intents import Do, Intents
from ui.state.play import Play

HOLD_SECONDS = 0.6  # longer than a long press on the cards: a slow hand means a plain Undo


class LongerUndo(Screen):
    name = "longer-undo"

    def __init__(
        self, play: Play, cover: Cover, display: Display, intents: Intents, host: Host
    ) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        self._stop_timer: Cancel = lambda: None
        intents.handle(Do.SHOW_LONGER_UNDO, self._show)
        intents.handle(Do.HOLD_UNDO, self._hold)
        intents.handle(Do.RELEASE_UNDO, lambda: self._stop_timer())
        display.menu[MenuGroup.THIS_GAME].add(self._menu_item)

    def title(self) -> str:
        return _("Undo further")

    def view(self) -> Child:
        landmarks = sorted(self._play.game.landmarks, key=self._moves_back)
        note = (
            _("Each counts as one undo, and Redo brings the moves back.")
            if landmarks
            else _("Longer steps come once you have turned a card over, dealt or filled a column.")
        )
        last = menu_item("undo", _("The last move"), partial(self._undo, None))
        return el("p", note), el("div", last, map(self._step, landmarks), class_="menu-list")

    def _show(self) -> None:
        if self._cover.screen is self or self._cover.panel or not self._play.accepts_input():
            return
        if self._play.game.can_undo:
            self._cover.go_on_to(self)
        else:
            self._intents.send(Do.UNDO)  # which says why not

    def _hold(self) -> None:
        self._stop_timer()
        self._stop_timer = self._host.later(HOLD_SECONDS, self._held_long)

    def _held_long(self) -> None:
        """With no longer step to offer, letting go is still a plain Undo."""
        if self._on_offer and not self._cover.screen:
            self._show()

    @property
    def _on_offer(self) -> bool:
        return self._play.game_on_show and bool(self._play.game.landmarks)

    def _menu_item(self) -> Child:
        return menu_item("undo", _("Undo further"), self._show) if self._on_offer else None

    def _step(self, landmark: Landmark) -> Child:
        distance = ngettext("{n} move back", "{n} moves back", self._moves_back(landmark))
        return menu_item("first", _name(landmark), partial(self._undo, landmark), distance)

    def _moves_back(self, landmark: Landmark) -> int:
        history = self._play.game.history
        return sum(map(len, history.entries[history.cursor_before(landmark) : history.cursor]))

    def _undo(self, landmark: Landmark | None) -> None:
        self._cover.close()
        if landmark is None:
            self._intents.send(Do.UNDO)
        elif landmark in self._play.game.landmarks:  # another tab may have moved on
            self._play.undo_before(landmark)


def _name(landmark: Landmark) -> str:
    return {
        Landmark.CARD_TURNED: _("To before the last card turned over"),
        Landmark.DEAL: _("To before the last deal"),
        Landmark.COLUMN_FILLED: _("To before the last empty column was filled"),
    }[landmark]
