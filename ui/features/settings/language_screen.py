"""The list of languages, each named in itself."""

from functools import partial

from spider.text import _
from ui.features.settings.language import AUTOMATIC, LanguageChoice
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.state.cover import Screen


class LanguageScreen(Screen):
    name = "languages"

    def __init__(self, choice: LanguageChoice) -> None:
        self._choice = choice

    def title(self) -> str:
        return _("Language")

    def view(self) -> Child:
        languages = self._choice.languages
        names = sorted(languages.names.items(), key=lambda each: each[1])
        failure = _("That language could not be loaded. Check your connection and try again.")
        preferred = el("small", " ", self._name(languages.preferred))
        return (
            el("p", failure if self._choice.failed else None, role="alert"),
            # Translators: use whichever language the browser prefers.
            self._option(AUTOMATIC, el("span", _("Same as the browser"), preferred)),
            el(
                "div",
                [self._option(tag, el("span", self._name(tag))) for tag, _name in names],
                class_="menu-list",
            ),
            el(
                "p",
                _(
                    "The translations were made by an AI model, and may have mistakes. The "
                    "game’s manual says how to correct one."
                ),
                class_="aside",
            ),
        )

    def _name(self, tag: str) -> Node:
        return el("bdi", self._choice.languages.names[tag], lang=tag)

    def _option(self, tag: str, label: Node) -> Node:
        return el(
            "button",
            icon("check"),
            label,
            type="button",
            class_="menu-item",
            aria_pressed=str(tag == self._choice.chosen).lower(),
            on_click=partial(self._choice.choose, tag),
        )
