"""The settings."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial

from ui.app import App
from ui.markup import Child, Node, el
from ui.screen import Screen
from ui.sounds import Sound
from ui.widgets import segments, switch
from ui.words import menus as words


class SettingsScreen(Screen):
    title = words.SETTINGS
    name = "settings"

    def __init__(self, app: App) -> None:
        self._app = app

    def view(self) -> Child:
        return [
            el("h3", words.PLAYING),
            self._choice("tap_mode", words.TAP_MODE, words.TAP_MODES),
            self._choice("hint_style", words.HINT_STYLE, words.HINT_STYLES, words.HINT_STYLE_NOTE),
            self._switches("move_in_steps", "card_counter", "live_coach"),
            el("h3", words.LOOKS),
            self._choice("theme", words.THEME, words.THEMES),
            self._switches("four_colour", "dim_unmovable", "left_handed", "hide_clock_and_score"),
            el("h3", words.FEEDBACK),
            self._switches("sound", "vibration"),
            el("p", el("a", words.LICENCES, href="licences.txt", target="_blank")),
        ]

    def _choice(self, name: str, legend: str, labels: dict[str, str], note: str = "") -> Node:
        chosen: StrEnum = getattr(self._app.settings, name)
        options = {option: labels[option] for option in type(chosen)}
        return segments(legend, options, chosen, partial(self._change, name), note)

    def _switches(self, *names: str) -> Iterator[Node]:
        for name in names:
            label, note = words.SWITCHES[name]
            yield switch(
                label, getattr(self._app.settings, name), partial(self._change, name), note
            )

    def _change(self, name: str, value: object) -> None:
        self._app.session.change_settings(**{name: value})
        if name in ("sound", "vibration") and value:
            self._app.signal(Sound.RUN)
