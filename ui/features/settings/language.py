"""Keeps the page in the language that the settings ask for."""

from functools import partial

from ui.kit.host import Languages
from ui.state.play import Play
from ui.state.status import Status

AUTOMATIC = ""


class LanguageChoice:
    def __init__(self, play: Play, status: Status, languages: Languages) -> None:
        self._play, self._status, self.languages = play, status, languages
        self._asked_for = languages.current
        self.failed = False  # the language last asked for did not arrive

    @property
    def chosen(self) -> str:
        """A language that this release lacks counts as none."""
        tag = self._play.settings.language
        return tag if tag in self.languages.names else AUTOMATIC

    def choose(self, tag: str) -> None:
        self._asked_for = self.languages.current  # so that one that failed is tried again
        self.failed = False
        self._play.change_settings(language=tag)

    def follow(self) -> None:
        """The setting can also change by a backup, or in another tab."""
        wanted = self.chosen or self.languages.preferred
        if wanted != self._asked_for:
            self._asked_for = wanted
            self.languages.load(wanted, partial(self._arrived, wanted))

    def _arrived(self, tag: str, found: bool) -> None:
        if tag != self._asked_for:
            return
        self.failed = not found
        if found:
            self.languages.use(tag)
            self._status.clear()
