"""Asks before something is lost."""

from collections.abc import Callable

from spider.text import _
from ui.kit.markup import Child
from ui.kit.widgets import Offer, actions, button
from ui.state.cover import Cover, Screen


class Question(Screen):
    """The focus starts on `decline`, which by default goes back to where the player was."""

    name = "question"

    def __init__(
        self,
        cover: Cover,
        title: str,
        body: Callable[[], Child],
        agree: Offer,
        decline: Offer | None = None,
    ) -> None:
        self._cover, self._title, self._body = cover, title, body
        self._agree, self._decline = agree, decline

    def title(self) -> str:
        return self._title

    def view(self) -> Child:
        decline = self._decline or Offer(_("Cancel"), self._go_back)
        return [
            self._body(),
            actions(
                button(*decline, autofocus=True),
                button(self._agree.label, self._agreed, look="primary"),
            ),
        ]

    def _go_back(self) -> None:
        self._cover.open(self.back)

    def _agreed(self) -> None:
        self._go_back()
        if self._agree.act:
            self._agree.act()
