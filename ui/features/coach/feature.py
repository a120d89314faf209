"""The ways to the coach, which is loaded when it is first called on."""

from typing import TYPE_CHECKING

from spider.text import _
from ui.features.coach.needs import Needs
from ui.features.coach.way_back import WayBack
from ui.kit.host import Host
from ui.kit.markup import Child
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Prompt
from ui.state.intents import (
    Do,
    Intents,
    ShowReplay,
    ShowTurningPoint,
    Solve,
)
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches

if TYPE_CHECKING:
    from ui.features.coach.coaching import Coaching


class CoachFeature:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        display: Display,
        intents: Intents,
        searches: Searches,
        host: Host,
    ) -> None:
        self._needs = Needs(
            play, status, cover, suggestion, intents, searches, host, WayBack(play, cover)
        )
        self._loaded: Coaching | None = None
        intents.handle(Do.OPEN_COACH, lambda: self._coaching().open())
        intents.handle(Do.CALL_COACH, lambda: self._coaching().call())
        intents.handle(ShowTurningPoint, lambda intent: self._coaching().show_turning_point(intent))
        intents.handle(Solve, lambda intent: self._coaching().solve(*intent))
        intents.handle(ShowReplay, self._show_replay)
        display.verdict.add(lambda: self._loaded.view() if self._loaded else None)
        display.closed_by_escape.add(lambda: self._loaded.closer() if self._loaded else None)
        display.menu[MenuGroup.THIS_GAME].add(self._menu_items)
        display.menu[MenuGroup.THIS_GAME].add(self._way_back_item)
        display.prompt.add(self._way_back_prompt)
        display.before_drawing.listen(self._keep_up)

    def _coaching(self) -> "Coaching":
        if self._loaded is None:
            from ui.features.coach.coaching import Coaching

            self._loaded = Coaching(self._needs)
        return self._loaded

    def _keep_up(self) -> None:
        if self._needs.play.settings.live_coach:
            self._coaching().keep_up()

    def _show_replay(self, intent: ShowReplay) -> None:
        from ui.features.coach.replay import open_replay

        open_replay(self._needs, intent.link, intent.identity)

    def _menu_items(self) -> Child:
        if self._needs.play.game.outcome and self._needs.play.game.unknown:
            return None
        if not self._needs.play.game.outcome:
            return menu_item(
                "coach", _("Can I still win?"), self._ask, _("Sees hidden cards; counts as a hint")
            )
        return menu_item(
            "coach", _("Watch the solution"), lambda: self._coaching().watch_solution()
        )

    def _ask(self) -> None:
        self._needs.cover.close()
        self._coaching().ask()

    def _way_back_item(self) -> Child:
        offer = self._needs.way_back.offer()
        return menu_item("back", *offer) if offer else None

    def _way_back_prompt(self) -> Prompt | None:
        """It makes way for the buttons of a hint or a result, and is then still in the menu."""
        needs, offer = self._needs, self._needs.way_back.offer()
        crowded = needs.play.game.outcome or needs.status.message.offers
        return Prompt((offer,)) if offer and not crowded else None
