"""Puts the parts of a game's end together, and offers End game."""

from functools import partial

from spider.text import _
from ui.features.endgame.dead_end import DeadEndWatch
from ui.features.endgame.finale import Finale
from ui.features.endgame.finish import FinishOffer
from ui.kit.host import Host
from ui.kit.markup import Child, el
from ui.kit.widgets import Action, Offer, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Notice
from ui.state.intents import (
    Do,
    Intents,
)
from ui.state.play import Play, Prospect
from ui.state.question import Question
from ui.state.status import Status
from ui.state.wording import cost_of_ending
from ui.worker.client import Searches


class Endgame:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        display: Display,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._play, self._cover = play, cover
        self._finale = Finale(play, status, cover, display, intents, searches, host)
        FinishOffer(play, status, cover, intents, searches, host)
        self._dead_end = DeadEndWatch(play, status, searches, host)
        self._intents = intents
        display.verdict.add(self._dead_end_notice)
        display.menu[MenuGroup.THIS_GAME].add(self._menu_item)

    def _dead_end_notice(self) -> Notice | None:
        stuck, action = self._play.prospect is Prospect.STUCK, self._intents.action
        if self._cover.panel or not (stuck or self._dead_end.looking_again):
            return None
        offers = (
            # Translators: Undo, Redo, Hint, Restart and More share one row of a phone. Nine letters
            # or so each.
            Offer(_("Undo"), action(Do.UNDO)),
            Offer(_("Restart"), action(Do.RESTART)),
            # Translators: a verb: give the game up.
            Offer(_("End game"), self._end_action()),
            Offer(_("Coach"), action(Do.OPEN_COACH)),
        )
        return Notice(_("No way forward") if stuck else _("Looking again…"), offers)

    def _menu_item(self) -> Child:
        if self._play.game.outcome:
            return menu_item("trophy", _("Result"), self._show_result)
        return menu_item("flag", _("End game"), self._end_action())

    def _show_result(self) -> None:
        self._cover.close()
        self._finale.show_result()

    def _ask_to_end(self) -> None:
        game, cover = self._play.game, self._cover
        end = Offer(_("End game"), partial(self._play.give_up, game))
        keep = Offer(_("Keep playing"), cover.close)
        cost = partial(el, "p", cost_of_ending(game))
        cover.open(Question(cover, _("End this game?"), cost, end, keep))

    def _end_action(self) -> Action:
        """An untouched game has nothing to end."""
        return self._ask_to_end if self._play.game.under_way else None
