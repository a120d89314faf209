"""Putting right a card that was told wrongly, however long ago."""

from functools import partial
from typing import NamedTuple

from spider.cards import Card
from spider.errors import BadInput
from spider.moves import COLUMNS
from spider.partial import Spot, piles_of
from spider.play.following import origins, retell, suit_problem
from spider.text import _
from ui.features.follow.columns import ARROWS, beside, card_button, card_row, small_table
from ui.features.follow.pad import Pad, none_left
from ui.kit.markup import Child, el
from ui.state.cover import Cover, Screen
from ui.state.play import Play

_ALONG_A_COLUMN = {"ArrowUp": -1, "ArrowDown": +1}


class _Known(NamedTuple):
    spot: Spot  # in the opening
    card: Card
    face_up: bool


class CorrectACard(Screen):
    """If the right card is used up, another copy is wrong too, and both are changed together."""

    name = "card-entry"

    def __init__(self, play: Play, cover: Cover) -> None:
        self._play, self._cover, self._game = play, cover, play.game
        assert self._game.told is not None
        self._told = self._game.told
        self._changes: dict[Spot, Card] = {}
        self._pad = Pad(self._choose)
        self._origins = origins(self._game.history)
        self._at: int | None = None
        self._chosen: _Known | None = None
        self._problem = ""

    def title(self) -> str:
        return _("Correct a card")

    def view(self) -> Child:
        table, columns = self._game.position.table, list(map(self._known_in, range(COLUMNS)))
        shown = [
            column._replace(up=tuple(each.card for each in known if each.face_up))
            for column, known in zip(table.columns, columns, strict=True)
        ]
        doubted = [at for at, known in enumerate(columns) if any(map(self._is_doubted, known))]
        known = [] if self._at is None else columns[self._at]
        choices = self._choices() if self._chosen else ()
        return (
            small_table(shown, self._at, self._go_to, doubted),
            card_row(map(self._button, known)),
            el("div", self._guidance(), class_="standing", aria_live="polite"),
            self._pad.view(table.pack, choices),
        )

    def press(self, key: str) -> bool:
        if self._pad.press(key):
            return True
        if key in ARROWS:
            self._go_to(0 if self._at is None else beside(self._at, ARROWS[key]))
        elif key in _ALONG_A_COLUMN and self._at is not None and self._chosen:
            known = self._known_in(self._at)
            self._pick(known[(known.index(self._chosen) + _ALONG_A_COLUMN[key]) % len(known)])
        return key in ARROWS or key in _ALONG_A_COLUMN

    def _known_in(self, column: int) -> list[_Known]:
        """Also those that Undo has turned face down again, or put back in the stock."""
        position, piles = self._game.position, piles_of(self._game.opening)
        down, height = position.table.columns[column].down, position.table.columns[column].height
        to_come = [Spot(COLUMNS + row, column) for row in reversed(range(len(position.stock)))]
        return [
            _Known(spot, card, down <= row < height)
            for row, spot in enumerate(self._origins[column] + to_come)
            if (card := self._changes.get(spot, piles[spot.pile][spot.row]))
        ]

    @property
    def _surplus(self) -> list[Card]:
        return self._told.with_cards(self._changes).surplus if self._changes else []

    def _is_doubted(self, known: _Known) -> bool:
        return known.spot not in self._changes and known.card in self._surplus

    def _choices(self) -> set[Card]:
        """Not one whose every copy has left with a finished run."""
        on_hand = (each.card for column in range(COLUMNS) for each in self._known_in(column))
        return {*self._told.with_cards(self._changes).unseen, *on_hand}

    def _button(self, known: _Known) -> Child:
        look = "lit" if self._is_doubted(known) else "" if known.face_up else "hidden"
        name = "" if known.face_up else _("{card}, face down", card=known.card.name)
        chosen = known == self._chosen
        return card_button(known.card, chosen, partial(self._pick, known), look, name)

    def _guidance(self) -> Child:
        if self._problem:
            return el("p", self._problem, class_="bad")
        if self._chosen:
            return el("p", _("Which card is it, if not {card}?", card=self._chosen.card.label))
        if surplus := self._surplus:
            doubt = _("Then another {card} is wrong too. Choose it.", card=surplus[0].label)
            return el("p", doubt, class_="bad")
        return el("p", _("Choose the column, and then the card that is wrong."))

    def _go_to(self, column: int) -> None:
        known = self._known_in(column)
        likeliest = max(
            reversed(known), key=lambda each: (self._is_doubted(each), each.face_up), default=None
        )
        self._at = column
        self._pick(likeliest)

    def _pick(self, known: _Known | None) -> None:
        self._chosen, self._problem = known, ""

    def _choose(self, card: Card) -> None:
        if self._chosen is None:
            return
        if card not in self._choices():
            self._problem = suit_problem(card, self._told.table.pack) or none_left(card)
            return
        self._changes[self._chosen.spot] = card
        self._pick(None)
        if self._surplus:
            return
        now = self._play.game
        if (now.tag, now.told) != (self._game.tag, self._told):  # by another tab
            self._cover.close()
            return
        try:
            retell(now, self._changes)
        except BadInput as problem:
            self._changes, self._problem = {}, str(problem)
            return
        self._cover.close()
        self._play.correct(partial(retell, cards=self._changes))
