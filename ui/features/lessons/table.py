"""A lesson on the board."""

from collections.abc import Callable

from spider.moves import DEAL, Move
from spider.partial import AnyPosition
from spider.position import walk
from spider.text import _
from ui.features.lessons.course import Lesson
from ui.kit.icons import icon
from ui.kit.markup import Child, el
from ui.kit.sounds import Sound
from ui.kit.widgets import Offer, button, icon_button
from ui.state.cover import Cover
from ui.state.drill import Drill
from ui.state.events import Event
from ui.state.intents import Do, Intents, PlaySound
from ui.state.status import Status
from ui.state.suggestion import Suggestion


class LessonTable(Drill):
    """`finished` is told when the goal is reached. `offers` is asked with whether it is."""

    name = "lesson"
    hints = True

    def __init__(
        self,
        lesson: Lesson,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        intents: Intents,
        finished: Callable[[], object],
        offers: Callable[[bool], list[Offer]],
    ) -> None:
        super().__init__(lesson.start)
        self.lesson, self._status, self._cover = lesson, status, cover
        self._suggestion, self._intents = suggestion, intents
        self._finished, self._offers = finished, offers
        self._led = lesson.led
        before = [lesson.start, *(step.position for step in walk(lesson.start, lesson.way))]
        self._next_moves: dict[AnyPosition, Move] = dict(zip(before, lesson.way, strict=False))
        self.solved = False

    def title(self) -> str:
        return _("Lesson · {title}", title=self.lesson.title)

    def begin(self) -> None:
        self._cover.open_panel(self)
        self._point_the_way()
        self._status.announce(self.lesson.task, self._status.message.spoken)

    def view(self) -> Child:
        praise = el("strong", _("Well done!")), " ", self.lesson.moral
        offers = [
            button(*offer, look="primary" if self.solved and not number else "plain")
            for number, offer in enumerate(self._offers(self.solved))
        ]
        return (
            el(
                "p",
                icon("check" if self.solved else "flag"),
                el("span", praise if self.solved else el("strong", self.lesson.task)),
            ),
            el("div", offers, class_="choices") if offers else None,
            icon_button("close", _("Leave the lesson"), self._cover.clear),
        )

    def follow(self, event: Event) -> None:
        lesson, line, told = self.lesson, self.game.line, self._status.message.spoken
        self.solved = lesson.reached(self.game.position.table)
        self.over = self.solved or DEAL in line or len(line) == lesson.most_moves
        if self.solved:
            self._finished()
            self._intents.send(PlaySound(Sound.RUN))
            self._status.announce(told, _("Well done!"), lesson.moral)
        elif self.over:
            again = Offer(_("Try again"), self._intents.action(Do.RESTART))
            self._status.say(_("That did not reach the goal."), again, spoken=told)
        else:
            self._point_the_way()
            if self._suggestion.move:
                self._status.announce(told, self._status.message.spoken)

    def hint(self) -> None:
        """Off the lesson's own way, it first goes back to the start."""
        self._led = True
        if self.game.position in self._next_moves:
            self._point_the_way()
        else:
            self._intents.send(Do.RESTART)

    def _point_the_way(self) -> None:
        if self._led and (move := self._next_moves.get(self.game.position)):
            self._suggestion.show(move, self.lesson.way[move])
