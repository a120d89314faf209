"""The list of lessons, and going from one to the next."""

from functools import partial

from spider.play.lessons import finish_lessons, finished_lessons
from spider.text import _
from ui.features.lessons.course import lessons
from ui.features.lessons.table import LessonTable
from ui.kit.markup import Child, el
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover, Screen
from ui.state.intents import Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion


class LessonList(Screen):
    name = "lessons"

    def __init__(
        self, play: Play, status: Status, cover: Cover, suggestion: Suggestion, intents: Intents
    ) -> None:
        self._play, self._status, self._cover = play, status, cover
        self._suggestion, self._intents = suggestion, intents
        self._lessons = lessons()

    def title(self) -> str:
        return _("Lessons")

    def view(self) -> Child:
        finished = finished_lessons(self._play.session.vault)
        items = [
            # Translators: said of a lesson.
            menu_item("check", lesson.title, partial(self.begin, number), _("Finished"))
            if lesson.name in finished
            else menu_item("play", lesson.title, partial(self.begin, number))
            for number, lesson in enumerate(self._lessons)
        ]
        return (
            el("p", _("Each takes about a minute. Your game waits for you.")),
            el("div", items, class_="menu-list"),
        )

    def begin(self, number: int) -> None:
        lesson = self._lessons[number]
        finished = partial(finish_lessons, self._play.session.vault, [lesson.name])
        parts = self._status, self._cover, self._suggestion, self._intents
        LessonTable(lesson, *parts, finished, partial(self._offers, number)).begin()

    def _offers(self, number: int, solved: bool) -> list[Offer]:
        if not solved:
            return [] if number else [self._print_size()]
        leave = Offer(_("Back to the game"), self._cover.clear)
        if number + 1 == len(self._lessons):
            return [leave]
        return [Offer(_("Next lesson"), partial(self.begin, number + 1)), leave]

    def _print_size(self) -> Offer:
        large = self._play.settings.large_print
        change = partial(self._play.change_settings, large_print=not large)
        # Translators: the opposite of "Large print".
        return Offer(_("Normal print") if large else _("Large print"), change)
