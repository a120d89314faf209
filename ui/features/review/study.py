"""The review of one line as it is worked out: asked of the worker, and stored as it comes."""

from collections import Counter
from collections.abc import Callable

from spider.deal_ids import DealId
from spider.errors import SpiderError
from spider.fair.brink import without_circles
from spider.play.exercises import Exercise, Workbook, add_to_workbook
from spider.play.past_games import Marks, pack_line, table_text
from spider.play.reviews import ReviewShelf
from spider.position import replay, walk
from spider.review.decisions import split
from spider.review.requests import ReviewDecisions
from spider.review.results import GameReview
from spider.review.stored import format_review, parse_review
from ui.features.review.fork import Fork, percent
from ui.features.review.needs import ReviewNeeds
from ui.state.intents import ShowReview
from ui.worker.client import Asked

_SAVE_EVERY_SECONDS = 2


class Study:
    def __init__(self, needs: ReviewNeeds, subject: ShowReview) -> None:
        self._needs, self._session, self.subject = needs, needs.play.session, subject
        deal = subject.deal
        opening = deal.opening() if isinstance(deal, DealId) else deal
        self.opening = opening.with_deal_on_empty() if subject.deal_on_empty else opening
        steps = list(walk(self.opening, subject.line))
        self.positions = (self.opening, *(step.position for step in steps))
        seen = ((step.move, step.position.table) for step in steps)
        self.decisions = split(self.opening.table, seen)
        self.failed = False
        self._shelf = ReviewShelf(self._session.vault, self.opening, subject.line)
        self.found = self._saved = self._stored()
        self._saved_at = needs.host.now()
        self._asked: Asked | None = None
        self._watcher: Callable[[], object] | None = None

    @property
    def forks(self) -> list[Fork]:
        """The costliest first."""
        return [
            Fork(
                self.positions[mistake.after],
                mistake.played,
                mistake.better,
                percent(mistake.played_chance),
                percent(mistake.better_chance),
                mistake.reason,
                mistake.after,
            )
            for mistake in self.found.mistakes
        ]

    def start(self) -> None:
        """Until it is watched, it gives way to every other search."""
        self.failed = False
        if self.found.done:
            self._mark()
        elif self._asked is None:
            self._asked = self._needs.searches.ask(
                ReviewDecisions(self.decisions, self.found),
                self._hear,
                progress=self._hear,
                failed=self._fail,
                background=self._watcher is None,
            )
        elif self._watcher:
            self._asked.hurry()

    def watch(self, changed: Callable[[], object]) -> None:
        self._watcher = changed
        if (stored := self._stored()).done:  # perhaps by another tab
            self._stop()
            self.found = stored
        self.start()

    def leave(self) -> None:
        self._set_exercises()
        self._watcher = None
        self._stop()

    def stop_unless_watched(self) -> None:
        if not self._watcher:
            self._stop()

    def _stop(self) -> None:
        if self._asked:
            self._asked.cancel()
        self._asked = None
        self._save()

    def _hear(self, found: GameReview) -> None:
        self.found = found
        if found.done:
            self._stop()
            self._mark()
        elif (
            found.mistakes != self._saved.mistakes
            or self._needs.host.now() - self._saved_at > _SAVE_EVERY_SECONDS
        ):
            self._save()
        if self._watcher:
            self._watcher()

    def _fail(self) -> None:
        self._asked, self.failed = None, True

    def _stored(self) -> GameReview:
        """What is stored is believed only if it fits this game."""
        starts = [decision.after for decision in self.decisions]
        try:
            found = parse_review(self._shelf.read())
            for mistake in found.mistakes:
                if mistake.after not in starts:
                    return GameReview()
                replay(self.positions[mistake.after], mistake.played)
                replay(self.positions[mistake.after], mistake.better)
        except SpiderError:
            return GameReview()
        fits = [point.after for point in found.points] == starts[: len(found.points)]
        return found if fits else GameReview()

    def _save(self) -> None:
        if self.found != self._saved and not self._stored().done:
            self._shelf.write(format_review(self.found))
        self._saved, self._saved_at = self.found, self._needs.host.now()

    def _mark(self) -> None:
        if self.subject.identity and self.subject.line:
            costs: Counter[str] = Counter()
            for mistake in self.found.mistakes:
                costs[mistake.reason.fault.value] += percent(mistake.cost)
            marks = Marks(percent(self.found.accuracy), tuple(costs.items()))
            self._session.archive.mark(self.subject.identity, marks)
            self._session.vault.flush()
        self._set_exercises()

    def _set_exercises(self) -> None:
        """Only the player's own mistakes, and only once they have been shown."""
        if self.subject.identity and self._watcher:
            exercises = tuple(map(self._exercise, self.forks))
            add_to_workbook(self._session.vault, Workbook(exercises))

    def _exercise(self, fork: Fork) -> Exercise:
        return Exercise(
            table_text(fork.position),
            pack_line(without_circles(fork.position.table, fork.played)),
            pack_line(fork.better),
            fork.played_percent,
            fork.better_percent,
            self._session.today,
        )
