"""Asks before a game is lost."""

from spider.text import _
from ui.kit.markup import Child, el
from ui.kit.widgets import Offer, actions, button
from ui.state.cover import Cover, Screen
from ui.state.play import Play


class Question(Screen):
    name = "question"

    def __init__(self, play: Play, cover: Cover, title: str, text: str, offer: Offer) -> None:
        self._play, self._cover = play, cover
        self._title, self._text, self._offer = title, text, offer
        self._about = play.game.tag

    def title(self) -> str:
        return self._title

    def view(self) -> Child:
        return [
            el("p", self._text),
            actions(
                button(_("Keep playing"), self._cover.close, autofocus=True),
                button(self._offer.label, self._agree, look="primary"),
            ),
        ]

    def _agree(self) -> None:
        self._cover.close()
        # Another tab may have changed the game since.
        if self._play.game.tag == self._about and self._offer.act:
            self._offer.act()
