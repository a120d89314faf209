"""What to offer when a game is over."""

from spider.play.game import Mode
from spider.play.session import Session
from spider.text import _
from ui.kit.widgets import Offer
from ui.state.intents import (
    Intents,
    NewGame,
    OpenDaily,
)


def next_game(session: Session, intents: Intents) -> Offer:
    if session.game.mode is Mode.DAILY and not session.daily_is_done:
        return Offer(_("Today’s daily"), intents.action(OpenDaily()))
    label = _("Back to your game") if session.waiting_free_game else _("New deal")
    return Offer(label, intents.action(NewGame()))
