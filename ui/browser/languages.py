"""`ui.kit.host.Languages` in a real browser, where site/language.js does the loading."""

import json
from collections.abc import Callable, Mapping

import js
from pyodide.ffi import create_once_callable

from spider.catalogue import Catalogue
from spider.text import Language, PlainEnglish, use_language
from ui.browser.intl import Intl


class BrowserLanguages:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self._script, self._redraw = js.spiderLanguage, redraw
        self.names: Mapping[str, str] = self._script.names.to_py()
        self.preferred = str(self._script.preferred)
        self._take_up()

    def load(self, tag: str, done: Callable[[bool], object]) -> None:
        def loaded(found: bool) -> None:
            done(found)
            self._redraw()

        self._script.load(tag, create_once_callable(loaded))

    def use(self, tag: str) -> None:
        self._script.use(tag)
        self._take_up()

    def _take_up(self) -> None:
        words = self._script.current
        self.current = str(words.tag)
        packed = getattr(words, "catalogue", None)
        messages = Catalogue(*json.loads(packed)) if packed else PlainEnglish()
        conventions = Intl(self.current, self._script.region())
        use_language(Language(messages, conventions, right_to_left=words.dir == "rtl"))
