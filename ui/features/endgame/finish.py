"""Finish: once every card is dealt and face up, looks for a win and offers to play it."""

from spider.moves import Line
from spider.position import Position
from spider.text import _
from ui.kit.host import Cancel, Host
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.events import (
    Event,
)
from ui.state.intents import (
    Do,
    Intents,
    Solve,
)
from ui.state.play import Play, Prospect
from ui.state.status import Status
from ui.worker.client import Searches

# After a move the button stays Finish this long, so that it does not flicker during the search.
GRACE_SECONDS = 0.5


class FinishOffer:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._play, self._status, self._cover = play, status, cover
        self._intents, self._searches, self._host = intents, searches, host
        self._line: Line = ()
        self._seeking = self._wanted = False
        self._pending: list[Cancel] = []
        play.listen(self._follow)
        intents.handle(Do.FINISH, self._finish)
        intents.handle(Do.FINISH_WHEN_FOUND, self._finish_when_found)

    @property
    def _on_offer(self) -> bool:
        return self._play.prospect is Prospect.CAN_FINISH

    def _offer(self, on_offer: bool) -> None:
        if on_offer != self._on_offer:
            self._play.prospect = Prospect.CAN_FINISH if on_offer else Prospect.OPEN

    def _follow(self, _event: Event) -> None:
        while self._pending:
            self._pending.pop()()
        game, position = self._play.game, self._play.game.position
        self._line, self._wanted = (), False
        self._seeking = not (game.outcome or position.stock or position.table.face_down)
        if self._seeking and isinstance(position, Position):
            from spider.solver.requests import FindFinish

            self._pending += (
                self._searches.ask(FindFinish(position), self._found, failed=self._found).cancel,
                self._host.later(
                    GRACE_SECONDS, lambda: self._offer(bool(self._line) or self._wanted)
                ),
            )
        else:
            self._offer(False)

    def _found(self, line: Line = ()) -> None:
        self._seeking, self._line = False, line
        if line and not self._on_offer and not self._cover.panel:
            self._status.say(_("The rest plays itself: press Finish."), *self._offers())
        self._offer(bool(line))
        wanted, self._wanted = self._wanted, False
        if wanted and self._play.game_on_show:
            self._finish()

    def _offers(self) -> list[Offer]:
        """Whoever plays in another app needs the moves themselves."""
        game = self._play.game
        if game.told and isinstance(game.position, Position):
            return [Offer(_("Watch the solution"), self._intents.action(Solve(game.position)))]
        return []

    def _finish(self) -> None:
        if self._cover.panel or not self._play.accepts_input():
            return
        self._wanted = self._seeking
        if self._line:
            self._play.finish(self._line)

    def _finish_when_found(self) -> None:
        self._wanted = self._seeking
        self._offer(self._seeking)
