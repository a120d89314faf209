"""The second step of entering a table: its columns."""

from functools import partial

from spider.cards import Card, parse_card
from spider.errors import BadInput
from spider.moves import COLUMNS
from spider.partial import as_seen
from spider.play.draft import MOST_DOWN, Draft, read_draft, write_draft
from spider.play.following import suit_problem
from spider.play.links import SOLVER_FRAGMENT
from spider.table import Column
from spider.text import _
from ui.board.speech import describe_column
from ui.features.follow.columns import ARROWS, beside, card_button, card_row, small_table
from ui.features.follow.pad import Pad, how_to_type, none_left
from ui.kit.markup import Child, el
from ui.kit.widgets import actions, button, icon_button, number_text, segments, spoken
from ui.state.cover import Screen
from ui.state.intents import FollowAlong, Intents, OpenPractice
from ui.state.play import Play
from ui.state.raw_input import Sweep

_MORE_DOWN = {"ArrowUp": +1, "ArrowDown": -1}


class EnterCards(Screen):
    name = "card-entry"
    fragment = SOLVER_FRAGMENT

    def __init__(self, play: Play, intents: Intents) -> None:
        self._play, self._intents = play, intents
        self._pad = Pad(self._choose)
        self._at = self._draft.column_in_hand
        self._chosen: int | None = None  # the face-up card that the next one replaces
        self._swept: tuple[Card, ...] = ()  # under a finger that is still down
        self._runs_on = False  # a dash has been typed, as in ks-7s
        self._problem = ""

    @property
    def _draft(self) -> Draft:
        return read_draft(self._play.session)

    @property
    def _column(self) -> Column:
        return self._draft.table.columns[self._at]

    def title(self) -> str:
        return _("Column {column}", column=self._at + 1)

    def view(self) -> Child:
        table, column = self._draft.table, self._column
        counts = {count: number_text(count) for count in range(MOST_DOWN + 1)}
        cards = [
            card_button(card, row == self._chosen, partial(self._choose_row, row))
            for row, card in enumerate(column.up)
        ]
        delete = icon_button("backspace", _("Remove the card"), self._remove, repeats=True)
        return (
            small_table(table.columns, self._at, self._go_to),
            el("div", self._standing(), class_="standing", aria_live="polite"),
            # Translators: a label for the number of face-down cards in a column.
            segments(_("Face down"), counts, column.down, self._set_down, look="inline"),
            card_row(cards or el("small", self._how()), delete),
            self._pad.view(table.pack, self._choices(), self._swept, not self._draft.just_dealt),
            el("p", self._keys(), class_="typing"),
            actions(self._way_on()),
        )

    def press(self, key: str) -> bool:
        if self._pad.press(key):
            return True
        if key in ARROWS:
            self._go_to(beside(self._at, ARROWS[key]))
        elif key in _MORE_DOWN:
            self._set_down(min(max(self._column.down + _MORE_DOWN[key], 0), MOST_DOWN))
        elif key in ("Backspace", "Delete"):
            self._remove()
        elif key == "-":
            self._runs_on = True
        else:
            return False
        return True

    def sweep(self, sweep: Sweep) -> None:
        run = _run_between(*map(parse_card, sweep.picks)) if sweep.picks else ()
        self._swept = () if sweep.ended else run
        if sweep.ended and run:
            self._chosen = None
            self._add(run)

    def _how(self) -> str:
        if self._draft.just_dealt:
            return _("Choose its face-up card.")
        # Translators: from the top of the screen down. A finger slides over keys, card to card.
        return _("Face-up cards, the buried one first. Slide from end to end of a run.")

    def _keys(self) -> str:
        if self._draft.just_dealt:
            return how_to_type()
        # Translators: 7s and ks-7s are keys to type, and stay as they are.
        return _("Or type 7s, or ks-7s for a run. ↑ ↓ set the face-down cards, and Enter goes on.")

    def _standing(self) -> Child:
        if self._problem:
            return el("p", self._problem, class_="bad")
        draft = self._draft
        count = _("Cards: {count} of {total}", count=draft.table.cards, total=draft.cards_wanted)
        return el("p", spoken(describe_column(self._at, self._column)), " ", count)

    def _way_on(self) -> Child:
        """One button, so that it keeps the focus and Enter always leads on."""
        draft = self._draft
        if draft.just_dealt or self._at == COLUMNS - 1 or draft.is_complete:
            # Translators: a button: from now on, keep in step with the game in the other app.
            return button(_("Follow this game"), self._follow, look="primary", autofocus=True)
        if self._column.up:
            return button(_("Next column"), self._next, look="primary", autofocus=True)
        return button(_("This column is empty"), self._next, autofocus=True)

    def _choices(self) -> set[Card]:
        """A card that is to be replaced is among them."""
        column = self._column
        replaced = column.up if self._draft.just_dealt else ()
        if self._chosen is not None:
            replaced = column.up[self._chosen : self._chosen + 1]
        return {*as_seen(self._draft.table).unseen, *replaced}

    def _choose(self, card: Card) -> None:
        up, row = self._column.up, self._chosen
        runs_on, self._runs_on = self._runs_on, False
        if card not in self._choices():
            self._problem = suit_problem(card, self._draft.table.pack) or none_left(card)
        elif row is not None:
            self._set_up((*up[:row], card, *up[row + 1 :]))
        elif self._draft.just_dealt:
            self._set_up((card,))
            later = (at for at in self._draft.unfinished_columns if at > self._at)
            self._go_to(next(later, next(iter(self._draft.unfinished_columns), self._at)))
        elif runs_on and up and up[-1].suit == card.suit and up[-1].rank > card.rank:
            self._add(_run_between(up[-1], card)[1:])
        else:
            self._add((card,))

    def _add(self, cards: tuple[Card, ...]) -> None:
        if lacking := [card for card in cards if card not in self._choices()]:
            self._problem = none_left(lacking[0])
        else:
            self._set_up(self._column.up + cards)

    def _remove(self) -> None:
        if not self._column.up and self._at:
            self._go_to(self._at - 1)
            if not self._draft.just_dealt:
                return
        up = self._column.up
        row = len(up) - 1 if self._chosen is None else self._chosen
        self._set_up(up[:row] + up[row + 1 :])

    def _choose_row(self, row: int) -> None:
        self._chosen = None if row == self._chosen else row

    def _go_to(self, column: int) -> None:
        self._at, self._chosen, self._problem, self._runs_on = column, None, "", False

    def _next(self) -> None:
        if not self._column.up:
            self._set_down(0)
        self._go_to(self._at + 1)

    def _set_down(self, count: int) -> None:
        self._set(self._column._replace(down=count))

    def _set_up(self, cards: tuple[Card, ...]) -> None:
        self._set(self._column._replace(up=cards))

    def _set(self, column: Column) -> None:
        write_draft(self._play.session, self._draft.with_column(self._at, column))
        self._chosen, self._problem = None, ""

    def _follow(self) -> None:
        if not (self._draft.just_dealt or self._column.up):
            self._set_down(0)
        try:
            deal = self._draft.deal()
        except BadInput as problem:
            self._go_to(next(iter(self._draft.faulty_columns), self._at))
            self._problem = str(problem)
            return
        self._intents.send(FollowAlong(deal))
        if self._play.game.outcome and self._play.game.opening.table == deal.table:
            self._intents.send(OpenPractice(deal))
        # It stays while the player is still to make room for the game.
        if self._play.game.opening.table == deal.table:
            write_draft(self._play.session, None)


def _run_between(one: Card, other: Card) -> tuple[Card, ...]:
    """From the higher card down, if they are of one suit."""
    low, high = sorted((one.rank, other.rank))
    ranks = range(high, low - 1, -1) if one.suit == other.suit else ()
    return tuple(Card(rank, one.suit) for rank in ranks)
