"""The ways to the puzzles, which are fetched when one is first opened."""

import datetime
from functools import partial

from spider.play.puzzle_diary import PuzzleDiary
from spider.text import _
from ui.features.puzzle.needs import PuzzleNeeds
from ui.features.puzzle.wording import describe_day
from ui.kit.host import Host
from ui.kit.markup import Child
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup, Prompt
from ui.state.intents import Intents, OpenPuzzle
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion
from ui.worker.client import Searches


class DailyPuzzle:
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
        self._play, self._status, self._cover = play, status, cover
        self._diary = diary = PuzzleDiary(play.session.vault, play.session.clock)
        self._needs = PuzzleNeeds(play, status, cover, suggestion, intents, searches, host, diary)
        self._open_today = intents.action(OpenPuzzle())
        self._schedule = ""
        self._wanted: datetime.date | None = None  # while the schedule is on its way
        self._shown_as_today: datetime.date | None = None  # the date of the puzzle on the board
        intents.handle(OpenPuzzle, lambda intent: self._open(intent.date))
        cover.panel_changes.listen(lambda _panel: self._forget())
        display.before_drawing.listen(self._change_at_midnight)
        display.menu[MenuGroup.OTHER_GAMES].add(self._menu_item)
        display.prompt.add(self._prompt)

    def _menu_item(self) -> Child:
        today = describe_day(self._diary.days.get(self._play.session.today))
        return menu_item("puzzle", _("Today’s puzzle"), partial(self._open, None), today)

    def _prompt(self) -> Prompt | None:
        """Between games, while the status line has nothing else to do."""
        play, message = self._play, self._status.message
        if play.game.under_way or not play.game_on_show or message.text or message.offers:
            return None
        if self._diary.day(play.session.today).settled:
            return None
        return Prompt((Offer(_("Today’s puzzle"), self._open_today),))

    def _open(self, date: datetime.date | None) -> None:
        from spider.play.puzzle import PUZZLE_FILE

        self._wanted = date or self._play.session.today
        if self._schedule:
            self._show()
        else:
            self._cover.close()
            self._status.say(_("One moment…"))
            self._needs.host.fetch(PUZZLE_FILE, self._fetched)

    def _forget(self) -> None:
        self._wanted = self._shown_as_today = None

    def _change_at_midnight(self) -> None:
        """As the daily does. One that was not begun on its day could no longer count."""
        date = self._shown_as_today
        if date and date != self._play.session.today and not self._cover.screen:
            self._shown_as_today = None
            if date not in self._diary.days:
                self._open(None)

    def _fetched(self, schedule: str | None) -> None:
        self._schedule = schedule or ""
        self._show()

    def _show(self) -> None:
        from spider.play.puzzle import is_open, puzzle_for
        from ui.features.puzzle.table import PuzzleTable

        if (date := self._wanted) is None:
            return
        today = self._play.session.today
        allowed = is_open(date, today) or date in self._diary.days
        shown = date if allowed else today
        try:
            puzzle = puzzle_for(shown, self._schedule)
        except (IndexError, ValueError):  # no file came, or a network's own page in its place
            self._schedule = ""
            again = Offer(_("Try again"), partial(self._open, date))
            self._status.refuse(_("The puzzle could not be loaded. Check your connection."), again)
            return
        PuzzleTable(self._needs, shown, puzzle).begin()
        self._shown_as_today = today if shown == today else None
        if not allowed:
            self._status.say(_("That date’s puzzle is not open, so here is today’s."))
