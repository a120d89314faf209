"""Shares a text from a screen, and says what became of it."""

from spider.text import _
from ui.kit.host import Host, Shared
from ui.kit.markup import Child, el


class Sharing:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._text = ""
        self._shared: Shared | None = None

    def share(self, text: str) -> None:
        self._text = text
        self._host.share(text, self._note)

    def view(self) -> Child:
        sayings = {
            "copied": _("Copied, ready to paste."),
            "failed": _("Select this text and copy it."),
        }
        box = el("textarea", self._text, readonly=True, rows=5, aria_label=_("Text to share"))
        return [
            el("p", sayings.get(self._shared or "", ""), class_="aside", aria_live="polite"),
            box if self._shared == "failed" else None,
        ]

    def _note(self, shared: Shared) -> None:
        self._shared = shared
