"""Welcomes a newcomer, and leads to How to play, which is loaded when it is first asked for."""

from spider.moves import Shift
from spider.rules import legal_moves
from spider.text import _
from ui.board.stage import Mark
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play
from ui.state.status import Status


class Learn:
    def __init__(
        self, play: Play, status: Status, cover: Cover, display: Display, intents: Intents
    ) -> None:
        self._play, self._status, self._cover, self._intents = play, status, cover, intents
        intents.handle(Do.WELCOME, self._welcome)
        display.menu[MenuGroup.GENERAL].add(
            lambda: menu_item("help", _("How to play"), self._show_guide)
        )

    def _welcome(self) -> None:
        """Point a newcomer at a card that a tap would move: any, so that it is no hint."""
        play = self._play
        if (
            play.game.moves
            or self._status.message.text
            or self._cover.panel
            or not play.session.ledger.empty
        ):
            return
        shifts = (move for move in legal_moves(play.table) if isinstance(move, Shift))
        marks = [Mark(shift.source, 1, "invite") for shift in shifts if shift.count == 1]
        self._status.say(
            _("Tap or drag a card onto one a rank higher. Build king to ace in one suit."),
            Offer(_("Learn"), self._intents.action(Do.FIRST_LESSON)),
            marks=marks[:1],
        )

    def _show_guide(self) -> None:
        from ui.features.learn.guide import Guide

        self._cover.go_on_to(Guide(self._intents.action(Do.SHOW_KEYS)))
