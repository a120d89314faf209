"""How to play: five short pages in one dialog."""

from collections.abc import Callable
from functools import partial

from spider.text import _
from ui.features.learn import pages
from ui.kit.markup import Child, el
from ui.kit.widgets import Action, segments
from ui.state.cover import Screen


class Guide(Screen):
    name = "guide"

    def __init__(self, show_keys: Action) -> None:
        self._topics: list[tuple[str, Callable[[], Child]]] = [
            (_("Rules"), pages.rules),
            (_("Controls"), partial(pages.controls, show_keys)),
            (_("Scoring"), pages.scoring),
            (_("Strategy"), pages.strategy),
            (_("Questions"), pages.questions),
        ]
        self._turn_to(0)

    def title(self) -> str:
        return _("How to play")

    def view(self) -> Child:
        names = {number: name for number, (name, _page) in enumerate(self._topics)}
        return [segments(_("Topic"), names, self._number, self._turn_to), self._page]

    def _turn_to(self, number: int) -> None:
        self._number = number
        name, page = self._topics[number]
        # The key gives each page an element of its own, which starts scrolled to its top.
        self._page = el(
            "section", page(), class_="guide-page", aria_label=name, tabindex=0, data_key=number
        )
