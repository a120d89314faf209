"""Your mistakes: what is due, and a round of those exercises."""

from functools import partial

from spider.errors import SpiderError
from spider.formats import read_deal
from spider.play.exercises import Exercise, note_attempt, read_workbook
from spider.play.past_games import unpack_line
from spider.position import replay
from spider.review.explain import explain
from spider.text import _, ngettext
from ui.features.review.attempt import Attempt
from ui.features.review.fork import Fork
from ui.features.review.needs import ReviewNeeds
from ui.kit.icons import icon
from ui.kit.markup import Child, el
from ui.kit.widgets import Offer, actions, button, number_text, tiles
from ui.state.cover import Screen
from ui.state.intents import Do


class YourMistakes(Screen):
    name = "mistakes"

    def __init__(self, needs: ReviewNeeds) -> None:
        self._needs, self._session = needs, needs.play.session

    def title(self) -> str:
        return _("Your mistakes")

    def view(self) -> Child:
        workbook, today = read_workbook(self._session.vault), self._session.today
        due, waiting = workbook.due(today), list(workbook.waiting)
        if due:
            lead = ngettext("{n} decision to try again", "{n} decisions to try again", len(due))
            choice = button(_("Start"), partial(self._set, due), look="primary", autofocus=True)
        elif waiting:
            days = min(each.days_until_due(today) for each in waiting)
            lead = ngettext("The next comes in {n} day", "The next comes in {n} days", days)
            lead = _("The next comes tomorrow") if days == 1 else lead
            choice = button(_("Practise them now"), partial(self._set, waiting))
        else:
            # Translators: every mistake has been corrected.
            lead = _("All put right") if workbook.solved else _("Nothing to try again yet")
            choice = button(_("Review a game"), self._needs.intents.action(Do.SHOW_HISTORY))
        figures = {
            _("Due today"): number_text(len(due)),
            _("For later"): number_text(len(waiting) - len(due)),
            # Translators: heads a number of exercises.
            _("Got right"): number_text(len(workbook.solved)),
        }
        how = _(
            "When you review a game, its costliest decisions come back here the next day. "
            "Each returns, after a longer wait every time, until you get it right."
        )
        return (
            el("p", icon("target" if due else "check"), el("strong", lead), class_="lead"),
            tiles(figures) if any(workbook) else None,
            el("p", how, class_="aside"),
            actions(choice),
        )

    def _set(self, exercises: list[Exercise], index: int = 0) -> None:
        needs = self._needs
        if index == len(exercises):
            self._return()
            return
        exercise, go_on = exercises[index], partial(self._set, exercises, index + 1)
        try:
            fork = _fork_of(exercise)
        except SpiderError:
            note_attempt(self._session.vault, exercise, True, self._session.today)
            go_on()
            return
        title = _("Your mistakes · {number} of {count}", number=index + 1, count=len(exercises))
        onward = Offer(_("Next") if exercises[index + 1 :] else _("Done"), go_on)
        Attempt(needs, fork, title, onward, self._return, partial(self._note, exercise)).begin()

    def _note(self, exercise: Exercise, right: bool) -> None:
        """Practice ahead of time changes nothing."""
        today = self._session.today
        if not exercise.days_until_due(today):
            note_attempt(self._session.vault, exercise, right, today)

    def _return(self) -> None:
        self._needs.cover.clear()
        self._needs.cover.open(self)


def _fork_of(exercise: Exercise) -> Fork:
    """Raises `SpiderError` if it has been tampered with."""
    position = read_deal(exercise.table)
    played, better = unpack_line(exercise.played), unpack_line(exercise.better)
    for line in (played, better):
        replay(position, line)
    percents = exercise.played_percent, exercise.better_percent
    return Fork(position, played, better, *percents, explain(position.table, played, better))
