"""The ways into the daily deal, and the warning that an earlier one is unfinished."""

import datetime

from spider.play.game import Mode
from spider.text import _, conventions
from ui.features.daily.standing import DailyWatch
from ui.kit.markup import Child
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Notice
from ui.state.intents import (
    Do,
    Intents,
    OpenDaily,
)
from ui.state.play import Play


class Daily:
    def __init__(self, play: Play, cover: Cover, display: Display, intents: Intents) -> None:
        self._play, self._cover, self._intents = play, cover, intents
        self._unfinished: datetime.date | None = None  # the daily that a first move would lose
        play.listen(lambda _event: self._look_for_unfinished())
        cover.screen_changes.listen(self._look_for_unfinished)  # a dialog can end a waiting game
        intents.handle(Do.SHOW_CALENDAR, self._show_calendar)
        display.daily.add(DailyWatch(play, cover).standing)
        display.notices.add(self._warning)
        display.menu[MenuGroup.OTHER_GAMES].add(self._menu_items)

    def _look_for_unfinished(self) -> None:
        game, session = self._play.game, self._play.session
        self._unfinished = None
        if game.mode is Mode.DAILY and game.untouched:
            earlier = (day for day in session.unfinished_days if day < session.today)
            self._unfinished = max(earlier, default=None)

    def _warning(self) -> Notice | None:
        if not (day := self._unfinished):
            return None
        go_back = Offer(_("Go back to it"), self._intents.action(OpenDaily(day)))
        return Notice(
            _(
                "Your daily for {date} is unfinished. A move here counts it as lost.",
                date=conventions().date(day),
            ),
            (go_back,),
        )

    def _menu_items(self) -> Child:
        return (
            menu_item(
                "flame", _("Today’s daily"), self._intents.action(OpenDaily()), self._today()
            ),
            menu_item("daily", _("Daily calendar"), self._show_calendar),
        )

    def _today(self) -> str:
        session = self._play.session
        if session.daily_is_done:
            return _("Done for today")
        return _("Under way") if session.today in session.unfinished_days else _("Not played yet")

    def _show_calendar(self) -> None:
        from ui.features.daily.calendar import CalendarScreen

        game, session = self._play.game, self._play.session
        day = min(game.date, session.today) if game.catching_up and game.date else session.today
        self._cover.go_on_to(CalendarScreen(session, self._intents, day))
