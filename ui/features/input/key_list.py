"""The list of keys."""

from spider.text import _, pgettext
from ui.kit.markup import Child, el
from ui.state.cover import Screen


class KeyList(Screen):
    name = "keys"

    def title(self) -> str:
        # Translators: of the keyboard.
        return _("Keys")

    def view(self) -> Child:
        rows = [
            el("tr", el("th", [el("kbd", key) for key in keys], scope="row"), el("td", effect))
            for keys, effect in _effects().items()
        ]
        return el("table", el("tbody", rows))


def _effects() -> dict[tuple[str, ...], str]:
    return {
        ("←", "→"): _("Next column"),
        ("1 … 9", "0"): _("Go to a column"),
        ("↑", "↓"): _("More or fewer cards"),
        (pgettext("key", "Enter"),): _("What a tap would do"),
        (pgettext("key", "Space"),): _("Pick up, or put down"),
        ("S",): _("Spread a column out, and read it in full"),
        ("T",): _("Read the top cards"),
        ("D",): _("Deal"),
        ("U", "Z", pgettext("key", "Ctrl/⌘ Z")): _("Undo"),
        # Translators: undo several moves at once.
        ("B",): _("Undo further"),
        ("Y", pgettext("key", "Ctrl/⌘ Y"), pgettext("key", "Ctrl/⌘ Shift Z")): _("Redo"),
        ("H",): _("Hint, or Finish"),
        ("C",): _("Open the coach, ask it, then take its advice"),
        ("N", "F2"): _("New game"),
        ("P",): _("Pause, or resume"),
        (pgettext("key", "Esc"),): _("Put held cards back, or restart the deal"),
        ("?",): _("This list"),
    }
