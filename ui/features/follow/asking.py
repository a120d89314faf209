"""The strip that asks which card a move has shown."""

from functools import partial

from spider.cards import Card
from spider.partial import CardNeeded
from spider.play.following import answer, question_in, suit_problem, take_back_answer
from spider.text import _, ngettext, sentences
from ui.board.stage import Mark
from ui.features.follow.pad import Pad, how_to_type, none_left
from ui.kit.markup import Node, el
from ui.kit.widgets import Offer, icon_button
from ui.state.events import Corrected, Event
from ui.state.play import Play
from ui.state.status import Status


def carry_on(play: Play, status: Status, event: Event, correction: Offer) -> "Asking | None":
    """Say what an event means for a game that is followed, and ask if it waits for a card."""
    if isinstance(event, Corrected):
        status.say(_describe(event))
    needed = question_in(play.game)
    if needed is None:
        return None
    if isinstance(event, Corrected):
        status.announce(str(needed))
    else:
        status.say("", spoken=str(needed))
    return Asking(play, status, needed, correction)


class Asking:
    def __init__(self, play: Play, status: Status, needed: CardNeeded, correction: Offer) -> None:
        self._play, self._status, self._needed, self._correction = play, status, needed, correction
        told = play.game.told
        assert told is not None
        self._choices = told.unseen
        self._pad = Pad(self._choose)
        self.table = needed.table
        self.marks = [Mark(needed.column, 1, "target")]

    def view(self) -> Node:
        needed = self._needed
        back = icon_button("backspace", _("Take back the last card"), self._back, repeats=True)
        how = el("small", how_to_type(), class_="typing")
        return el(
            "section",
            el("header", el("p", str(needed)), how, back if self._can_go_back else None),
            self._pad.view(self.table.pack, self._choices),
            class_="asking sheet",
            aria_label=str(needed),
        )

    def press(self, key: str) -> bool:
        if self._pad.press(key):
            return True
        if key == "Backspace" and self._can_go_back:
            self._back()
        return key == "Backspace"

    @property
    def _can_go_back(self) -> bool:
        return self._needed.dealt and self._needed.column > 0

    def _back(self) -> None:
        self._play.tell_card(take_back_answer)

    def _choose(self, card: Card) -> None:
        if wrong_suit := suit_problem(card, self.table.pack):
            self._status.refuse(wrong_suit)
            return
        if card not in self._choices:
            # Translators: follows "There is no 7♠ left."
            doubt = _("If the other app shows one, an earlier card is wrong.")
            self._status.refuse(sentences(none_left(card), doubt), self._correction)
            return
        self._play.tell_card(partial(answer, card=card))
        game, said = self._play.game, self._status.message
        if game.told and not (game.unknown or game.outcome or said.text):
            self._status.say(_("Every card is known now, so the coach works."), spoken=said.spoken)


def _describe(correction: Corrected) -> str:
    if not correction.lost:
        return _("Corrected. Every move still stands.")
    return ngettext(
        "Corrected. The last {n} move no longer fits, and is taken back.",
        "Corrected. The last {n} moves no longer fit, and are taken back.",
        correction.lost,
    )
