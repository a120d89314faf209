"""The ways to the lessons, which are loaded when they are first asked for."""

from spider.text import _
from ui.kit.widgets import menu_item
from ui.state.cover import Cover
from ui.state.display import Display, MenuGroup
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.status import Status
from ui.state.suggestion import Suggestion


class Lessons:
    def __init__(
        self,
        play: Play,
        status: Status,
        cover: Cover,
        suggestion: Suggestion,
        display: Display,
        intents: Intents,
    ) -> None:
        def show(first_lesson: bool = False) -> None:
            from ui.features.lessons.lesson_list import LessonList

            course = LessonList(play, status, cover, suggestion, intents)
            course.begin(0) if first_lesson else cover.go_on_to(course)

        intents.handle(Do.FIRST_LESSON, lambda: show(first_lesson=True))
        display.menu[MenuGroup.GENERAL].add(lambda: menu_item("play", _("Lessons"), show))
