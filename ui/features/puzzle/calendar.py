"""The puzzles' calendar: how each has gone, and a way into it."""

import datetime
from functools import partial

from spider.play.puzzle import FIRST_PUZZLE_DATE, is_open
from spider.play.puzzle_diary import PuzzleDay, PuzzleDays, PuzzleMark
from spider.text import _
from ui.features.puzzle.needs import PuzzleNeeds
from ui.features.puzzle.wording import describe_day
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.month import MonthPages, closed_day, day_button, streak_row
from ui.kit.widgets import button
from ui.state.cover import Screen
from ui.state.intents import OpenPuzzle


class PuzzleCalendar(Screen):
    name = "calendar"

    def __init__(self, needs: PuzzleNeeds, day: datetime.date) -> None:
        """It opens at the day's month."""
        self._needs, self._pages = needs, MonthPages(FIRST_PUZZLE_DATE, day)

    def title(self) -> str:
        return _("Past puzzles")

    def view(self) -> Child:
        diary, today = self._needs.diary, self._needs.play.session.today
        records, done = diary.records(), diary.day(today).settled
        open_today = button(
            _("Today’s puzzle"),
            self._needs.intents.action(OpenPuzzle()),
            look="plain" if done else "primary",
        )
        note = _("Puzzles are easy on Monday and hard by Sunday. The fewest moves earn a star.")
        return (
            streak_row(records.streak, records.longest, open_today),
            self._pages.view(today, partial(self._day, diary.days, today)),
            el("p", note, class_="aside"),
        )

    def _day(self, days: PuzzleDays, today: datetime.date, date: datetime.date) -> Node:
        day = days.get(date)
        if not (day or is_open(date, today)):
            return closed_day(date)
        if day is None or not day.settled:
            look = "begun" if day else ""
        else:
            look = "won" if PuzzleMark.ON_TIME in day.marks else "late" if day.moves else "lost"
        mark, act = (
            icon(sign_of(day)) if day else None,
            self._needs.intents.action(OpenPuzzle(date)),
        )
        return day_button(date, today, look, describe_day(day), mark, act)


def sign_of(day: PuzzleDay) -> str:
    if day.moves:
        return "star" if PuzzleMark.AT_PAR in day.marks else "check"
    return "eye" if day.settled else "play"
