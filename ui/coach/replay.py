"""Replay links, which open in the player and leave the game in progress alone."""

from typing import TYPE_CHECKING

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.links import DealLink, Replay, TableLink, make_fragment
from spider.position import Position
from spider.solver.knowledge import route_of
from ui.coach.consultation import Consultation
from ui.coach.player import Player
from ui.coach.review import Review
from ui.markup import Child, el
from ui.widgets import button
from ui.words import board as board_words
from ui.words import coach as words

if TYPE_CHECKING:
    from ui.app import App


def open_replay(app: "App", link: DealLink | TableLink) -> None:
    deal = link.deal if isinstance(link, DealLink) else link.position
    player = _ReplayPlayer(app, deal, link.replay or Replay(()))
    app.open_panel(player)
    app.announce(f"{player.headline}. {player.note}")


class _ReplayPlayer(Player):
    def __init__(self, app: "App", deal: DealId | Position, replay: Replay) -> None:
        consultation = Consultation(app, deal)
        super().__init__(consultation, route_of(consultation.opening, replay.line))
        moves, self._won = len(self.route), self.route.positions[-1].won
        name = deal if isinstance(deal, DealId) else board_words.OWN_DEAL
        self.title = words.REPLAY_TITLE.format(deal=name)
        self.fragment = make_fragment(deal, replay.line)
        if replay.cut:  # keep it short of a move, so that a reload still says so
            self.fragment = make_fragment(deal, (*replay.line, DEAL)).removesuffix(str(DEAL))
        self.headline = (words.REPLAY_OF_WIN if self._won else words.REPLAY_OF_MOVES).format(moves)
        self.note = words.CUT_SHORT.format(moves) if replay.cut else words.GAME_WAITS

    def view(self) -> Child:
        review = None if self._won else button(words.REVIEW, self._review)
        return (
            self._heading(self.headline, self.note),
            self._timeline(),
            el("p", self._caption(), class_="caption"),
            self._transport(),
            el("div", self._try_button(), review, class_="choices"),
        )

    def _review(self) -> None:
        Review(self.consultation, self.route).open()
