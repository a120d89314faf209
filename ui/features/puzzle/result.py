"""How a puzzle has gone, with the ways on from it."""

import datetime
from collections.abc import Callable

from spider.play.links import make_puzzle_fragment
from spider.play.puzzle import Puzzle
from spider.play.puzzle_diary import PuzzleDay, PuzzleMark
from spider.text import _, conventions, ngettext, pgettext, sentences
from ui.features.puzzle.calendar import PuzzleCalendar, sign_of
from ui.features.puzzle.clues import task
from ui.features.puzzle.needs import PuzzleNeeds
from ui.features.puzzle.wording import describe_day, describe_par
from ui.kit.icons import icon
from ui.kit.markup import Child, el
from ui.kit.widgets import actions, button, number_text, tiles
from ui.state.cover import Screen
from ui.state.sharing import Sharing


class PuzzleResult(Screen):
    """It gives the best that the player has done at this puzzle."""

    name = "result"

    def __init__(
        self,
        needs: PuzzleNeeds,
        date: datetime.date,
        puzzle: Puzzle,
        try_again: Callable[[], object],
        show_answer: Callable[[], object],
    ) -> None:
        self._needs, self._date, self._puzzle = needs, date, puzzle
        self._try_again, self._show_answer = try_again, show_answer
        self._sharing = Sharing(needs.host)

    def title(self) -> str:
        return _("Daily puzzle")

    def view(self) -> Child:
        day, records = self._needs.diary.day(self._date), self._needs.diary.records()
        figures = {
            # Translators: the fewest moves in which a puzzle can be solved, as in golf.
            pgettext("of a puzzle", "Par"): number_text(self._puzzle.par),
            _("Streak"): number_text(records.streak),
            _("Longest"): number_text(records.longest),
        }
        # Translators: the puzzle was solved after a small hint.
        nudged = el("ul", el("li", icon("hint"), _("With a nudge")), class_="badges")
        hero = el(
            "div",
            el("p", icon(sign_of(day)), el("strong", describe_day(day)), class_="lead"),
            nudged if day.aided else None,
            el("p", conventions().date(self._date), class_="subtitle"),
            class_="hero",
        )
        details = el("div", tiles(figures), el("p", self._aside(day), class_="aside"))
        return el("div", hero, details, class_="story"), self._footer(day)

    def _aside(self, day: PuzzleDay) -> str:
        if day.moves and PuzzleMark.ON_TIME not in day.marks:
            return _("Only a puzzle that is solved on its day adds to the streak.")
        if _can_earn_the_star(day):
            return _("There is a shorter way. Find it to earn the star.")
        return _("There is a new puzzle every midnight.")

    def _footer(self, day: PuzzleDay) -> Child:
        cover = self._needs.cover
        calendar = PuzzleCalendar(self._needs, self._date)
        # Translators: a button. "Par" is the fewest moves in which a puzzle can be solved.
        again = _("Try for par") if _can_earn_the_star(day) else _("Try again")
        return el(
            "div",
            self._sharing.view(),
            el(
                "div",
                button(again, self._try_again, icon_name="restart"),
                button(_("The answer"), self._show_answer, icon_name="eye"),
                button(_("Past puzzles"), lambda: cover.go_on_to(calendar), icon_name="daily"),
                class_="actions further even",
            ),
            actions(
                button(_("Share"), self._share, icon_name="share"),
                button(_("Back to the game"), cover.clear, look="primary"),
            ),
            class_="footer",
        )

    def _share(self) -> None:
        """It gives away no move."""
        needs, date = self._needs, self._date
        day, streak = needs.diary.day(date), needs.diary.records().streak
        in_streak = streak > 1 and date == needs.play.session.today
        lines = (
            _("Spider puzzle, {date}", date=conventions().date(date)),
            sentences(task(self._puzzle), describe_par(self._puzzle.par)),
            "★ " * (PuzzleMark.AT_PAR in day.marks) + describe_day(day),
            _("With a nudge") if day.aided else "",
            ngettext("{n}-day streak", "{n}-day streak", streak) if in_streak else "",
            needs.host.address + make_puzzle_fragment(date),
        )
        self._sharing.share("\n".join(filter(None, lines)))


def _can_earn_the_star(day: PuzzleDay) -> bool:
    return not day.marks & (PuzzleMark.AT_PAR | PuzzleMark.SHOWN)
