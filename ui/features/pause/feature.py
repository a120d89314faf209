"""Pause: a veil takes the place of the cards, and whatever would act on them lifts it instead."""

from spider.text import _
from ui.art.cards import ASPECT, back
from ui.board.speech import describe_tops
from ui.kit.markup import Node, el
from ui.kit.widgets import button
from ui.state.cover import Cover, Panel
from ui.state.display import Display
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.status import Status

_CARD_WIDTH = 80
_FAN_DEGREES = (-24, -12, 0, 12, 24)


class Pause:
    def __init__(
        self, play: Play, status: Status, cover: Cover, display: Display, intents: Intents
    ) -> None:
        self._play, self._status, self._cover, self._intents = play, status, cover, intents
        intents.handle(Do.PAUSE, self._pause_or_resume)
        cover.panel_changes.listen(self._give_way)
        display.veil.add(self._veil)

    def _pause_or_resume(self) -> None:
        play = self._play
        if play.paused:
            self._status.announce(_("Resumed."), describe_tops(play.table))
            play.set_paused(False)
        elif not self._cover.panel and play.accepts_input():
            self._intents.send(Do.LET_GO)
            play.set_paused(True)

    def _give_way(self, panel: Panel | None) -> None:
        """A panel needs the board, and stops the clock by itself."""
        if panel and self._play.paused:
            self._play.set_paused(False)

    def _veil(self) -> Node | None:
        if not self._play.paused:
            return None
        note = _("The clock has stopped. Take your time.")
        return el(
            "div",
            self._cards_laid_down(),
            el("div", el("h2", _("Paused")), el("p", note), role="alert"),
            button(_("Resume"), self._pause_or_resume, look="primary", icon_name="play"),
            class_="paused",
            on_click=self._pause_or_resume,
        )

    def _cards_laid_down(self) -> Node:
        width, height = _CARD_WIDTH, round(_CARD_WIDTH * ASPECT)
        card = back(width, self._play.settings.card_back)
        cards = [
            el("g", card, transform=f"rotate({degrees} {width / 2} {height * 1.4:.0f})")
            for degrees in _FAN_DEGREES
        ]
        box = f"{-width * 0.8} -8 {width * 2.6} {height + 32}"
        return el("svg", cards, viewBox=box, aria_hidden="true")
