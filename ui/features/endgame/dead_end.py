"""Looks for No way forward after each move, once the stock is used up."""

from spider.table import Table
from spider.text import _
from ui.kit.host import Cancel, Host
from ui.state.events import (
    Event,
    brings_another_game,
)
from ui.state.play import Play, Prospect
from ui.state.status import Status
from ui.worker.client import Searches

PAUSE_SECONDS = 0.2  # lets the move be drawn before a search competes for the processor
_REMEMBERED = 200


class DeadEndWatch:
    def __init__(self, play: Play, status: Status, searches: Searches, host: Host) -> None:
        self._play, self._status, self._searches, self._host = play, status, searches, host
        # After a move from a dead end the notice keeps its place until the search has answered,
        # so that the board does not jump and its Undo stays under the finger.
        self.looking_again = False
        self._stuck = False
        self._known: dict[Table, bool] = {}  # so that Undo and Redo need no new search
        self._cancel: Cancel = lambda: None
        play.listen(self._follow)

    def _follow(self, event: Event) -> None:
        game, table = self._play.game, self._play.game.position.table
        had_notice = (self._stuck or self.looking_again) and not brings_another_game(event, game)
        self._cancel()
        self._set_stuck(False)
        if game.outcome or game.pending:
            return
        if table.deals_left == 1:
            self._searches.warm_up()
        elif table.deals_left:
            return
        elif table in self._known:
            self._set_stuck(self._known[table], still_to_speak=self._status.message.spoken)
        else:
            self.looking_again = had_notice
            self._cancel = self._host.later(PAUSE_SECONDS, self._search)

    def _search(self) -> None:
        table = self._play.game.position.table

        def answered(stuck: bool | None = None) -> None:
            if stuck is not None:
                self._known[table] = stuck
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
            self._set_stuck(bool(stuck))

        from spider.fair.requests import CheckDeadEnd

        self._cancel = self._searches.ask(CheckDeadEnd(table), answered, failed=answered).cancel

    def _set_stuck(self, stuck: bool, still_to_speak: str = "") -> None:
        self._stuck, self.looking_again = stuck, False
        if stuck:
            self._play.prospect = Prospect.STUCK
            if self._play.game_on_show:
                self._status.say(_("No deals left, and no moves that help."))
                # Translators: a title: no move can lead anywhere.
                self._status.announce(still_to_speak, _("No way forward"))
        elif self._play.prospect is Prospect.STUCK:
            self._play.prospect = Prospect.OPEN
