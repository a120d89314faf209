"""What to offer when a game is over."""

from spider.play.game import Mode
from spider.play.session import Session
from spider.text import _
from ui.kit.widgets import Offer
from ui.state.intents import (
    Do,
    Intents,
    NewGame,
    OpenDaily,
)


def next_game(session: Session, intents: Intents) -> Offer:
    if session.game.mode is Mode.DAILY and not session.daily_is_done:
        return Offer(_("Today’s daily"), intents.action(OpenDaily()))
    if session.game.catching_up:
        return Offer(_("Calendar"), intents.action(Do.SHOW_CALENDAR))
    return Offer(_("New game"), intents.action(NewGame()))
