"""The settings."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import TypeVar

from spider.play.settings import CardBack, Felt, HintStyle, TapMode, Theme
from spider.text import _, pgettext
from ui.art.cards import ASPECT, back
from ui.art.felt import woven
from ui.features.settings.language import LanguageChoice
from ui.features.settings.language_screen import LanguageScreen
from ui.kit.markup import Child, Node, el
from ui.kit.sounds import Sound
from ui.kit.widgets import menu_item, segments, switch
from ui.state.cover import Cover, Screen
from ui.state.intents import (
    Intents,
    PlaySound,
)
from ui.state.play import Play

_Option = TypeVar("_Option", bound=StrEnum)
_SAMPLE = 60  # the width that a back is drawn at


class SettingsScreen(Screen):
    name = "settings"

    def __init__(
        self, play: Play, cover: Cover, intents: Intents, language: LanguageChoice
    ) -> None:
        self._play, self._cover, self._intents, self._language = play, cover, intents, language

    def title(self) -> str:
        return _("Settings")

    def view(self) -> Child:
        licences = el("a", _("Licences"), href="licences.txt", target="_blank")
        groups = self._looks(), self._playing(), self._feedback()
        return self._way_to_languages(), groups, el("p", licences)

    def _way_to_languages(self) -> Child:
        """First and with a globe, for whoever cannot read the rest."""
        languages = self._language.languages
        show = partial(self._cover.go_on_to, LanguageScreen(self._language))
        return menu_item("globe", _("Language"), show, languages.names[languages.current])

    def _playing(self) -> Child:
        taps = {TapMode.ONE_TAP: _("One tap"), TapMode.SELECT: _("Select, then place")}
        hints = {HintStyle.HINT: _("Hint"), HintStyle.PLAN: _("Plan")}
        return (
            # Translators: heads the settings for how the game is played.
            el("h3", _("Playing")),
            self._choice("tap_mode", _("Tapping a card"), taps),
            self._choice(
                "hint_style",
                _("Hint style"),
                hints,
                _("Plan looks several moves ahead. Neither sees hidden cards."),
            ),
            self._switch(
                "move_in_steps", _("Moving in steps"), _("Move mixed suits by way of free columns")
            ),
            self._switch(
                "card_counter", _("Card counter"), _("How many of each card are still unseen")
            ),
            self._switch(
                "live_coach",
                _("Live coach"),
                _("Says if you can still win. Sees hidden cards; counts as hints"),
            ),
        )

    def _looks(self) -> Child:
        themes = {
            # Translators: the theme that follows the device's.
            Theme.SYSTEM: _("Auto"),
            # Translators: a theme.
            Theme.LIGHT: _("Light"),
            Theme.DARK: _("Dark"),
            Theme.CONTRAST: _("High contrast"),
        }
        return (
            # Translators: heads the settings for appearance.
            el("h3", _("Looks")),
            self._switch("large_print", _("Large print"), _("Cards that are all rank and suit")),
            self._switch("four_colour", _("Four-colour suits"), _("Green clubs and blue diamonds")),
            self._choice("theme", _("Theme"), themes),
            self._pictures("card_back", _("Card back"), _backs()),
            # Translators: the cloth of the table.
            self._pictures("felt", _("Felt"), _felts()),
            self._switch("dim_unmovable", _("Dim cards that cannot move")),
            self._switch("left_handed", _("Left-handed layout")),
            self._switch(
                "classic_score", _("Classic score"), _("As in Windows, starting from 500")
            ),
            self._switch("hide_clock_and_score", _("Hide clock and score")),
        )

    def _feedback(self) -> Child:
        return (
            el("h3", _("Sound and touch")),
            self._switch("sound", _("Sound")),
            self._switch("vibration", _("Vibration"), _("Where the device allows it")),
        )

    def _choice(
        self, name: str, legend: str, labels: Mapping[_Option, str], note: str = ""
    ) -> Node:
        chosen = getattr(self._play.settings, name)
        return segments(legend, labels, chosen, partial(self._change, name), note)

    def _pictures(
        self, name: str, legend: str, options: Mapping[_Option, tuple[Node, str]]
    ) -> Node:
        chosen = getattr(self._play.settings, name)
        return segments(legend, options, chosen, partial(self._change, name), look="pictures")

    def _switch(self, name: str, label: str, note: str = "") -> Node:
        return switch(label, getattr(self._play.settings, name), partial(self._change, name), note)

    def _change(self, name: str, value: object) -> None:
        self._play.change_settings(**{name: value})
        if name in ("sound", "vibration") and value:
            self._intents.send(PlaySound(Sound.RUN))


def _backs() -> dict[CardBack, tuple[Node, str]]:
    names = {
        CardBack.WEB: pgettext("card back", "Web"),
        CardBack.TRELLIS: pgettext("card back", "Trellis"),
        CardBack.WAVES: pgettext("card back", "Waves"),
        CardBack.SUNBURST: pgettext("card back", "Sun"),
    }
    box = f"0 0 {_SAMPLE} {_SAMPLE * ASPECT:g}"
    return {
        design: (el("svg", back(_SAMPLE, design), viewBox=box, aria_hidden="true"), name)
        for design, name in names.items()
    }


def _felts() -> dict[Felt, tuple[Node, str]]:
    names = {
        Felt.GREEN: pgettext("colour of felt", "Green"),
        Felt.BLUE: pgettext("colour of felt", "Blue"),
        Felt.WINE: pgettext("colour of felt", "Wine"),
        Felt.SLATE: pgettext("colour of felt", "Slate"),
    }
    return {
        felt: (el("span", woven([felt]), class_="swatch", data_felt=felt.value), name)
        for felt, name in names.items()
    }
