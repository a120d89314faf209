"""Replay links, which open in the player and leave the game in progress alone."""

from spider.deal_ids import DealId
from spider.moves import DEAL
from spider.play.links import DealLink, Replay, TableLink, make_fragment
from spider.position import Position
from spider.solver.knowledge import route_of
from spider.text import _, ngettext
from ui.features.coach.consultation import Consultation
from ui.features.coach.needs import Needs
from ui.features.coach.player import Player
from ui.kit.markup import Child, el
from ui.kit.widgets import button
from ui.state.intents import ShowReview
from ui.state.wording import read_aloud


def open_replay(needs: Needs, link: DealLink | TableLink, identity: str) -> None:
    deal = link.deal if isinstance(link, DealLink) else link.position
    player = _ReplayPlayer(
        needs, deal, link.position.table.deal_on_empty, link.replay or Replay(()), identity
    )
    needs.cover.open_panel(player)
    needs.status.announce(read_aloud(player.headline), player.note)


class _ReplayPlayer(Player):
    def __init__(
        self,
        needs: Needs,
        deal: DealId | Position,
        deal_on_empty: bool,
        replay: Replay,
        identity: str,
    ) -> None:
        self._identity = identity
        consultation = Consultation(needs, deal, deal_on_empty)
        super().__init__(consultation, route_of(consultation.opening, replay.line))
        moves, self._won = len(self.route), self.route.positions[-1].won
        self.fragment = make_fragment(deal, replay.line, deal_on_empty)
        if replay.cut:  # keep it short of a move, so that a reload still says so
            self.fragment = make_fragment(deal, (*replay.line, DEAL), deal_on_empty).removesuffix(
                str(DEAL)
            )
        self.headline = (
            ngettext("Replay of a win in {n} move", "Replay of a win in {n} moves", moves)
            if self._won
            else ngettext("Replay of {n} move", "Replay of {n} moves", moves)
        )
        self.note = (
            ngettext(
                "This link was cut short. It plays as far as it goes: {n} move.",
                "This link was cut short. It plays as far as it goes: {n} moves.",
                moves,
            )
            if replay.cut
            else _("A playback: your game stays as it is.")
        )

    def title(self) -> str:
        deal = self.consultation.deal
        return (
            _("Replay · {deal}", deal=deal)
            if isinstance(deal, DealId)
            else _("Replay · your own deal")
        )

    def way_back_label(self) -> str:
        return _("Back to the replay")

    def view(self) -> Child:
        deal, house_rule = self.consultation.deal, self.consultation.deal_on_empty
        subject = ShowReview(deal, self.route.line, house_rule, self._identity)
        # Translators: a noun: the analysis of a finished game. It is a button and a title.
        review = button(_("Review"), self.needs.intents.action(subject))
        return (
            self._heading(self.headline, self.note),
            self._timeline(),
            el("p", self._caption(), class_="caption"),
            self._transport(),
            el("div", self._try_button(), review, class_="choices"),
        )
