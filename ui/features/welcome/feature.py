"""Tells a newcomer how to begin."""

from spider.moves import Shift
from spider.rules import legal_moves
from spider.text import _
from ui.board.stage import Mark
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play
from ui.state.status import Status


class Welcome:
    def __init__(self, play: Play, status: Status, cover: Cover, intents: Intents) -> None:
        self._play, self._status, self._cover, self._intents = play, status, cover, intents
        intents.handle(Do.WELCOME, self._welcome)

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
            # Translators: a verb, on the button that starts the first lesson.
            Offer(_("Learn"), self._intents.action(Do.FIRST_LESSON)),
            marks=marks[:1],
        )
