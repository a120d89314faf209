"""The first step of entering a table: what kind of game it is, and how far it has got."""

from dataclasses import replace
from functools import partial

from spider.cards import PACKS, SUITS, suit_count_name, suit_name
from spider.play.draft import MOST_DEALS, Draft, read_draft, write_draft
from spider.play.links import SOLVER_FRAGMENT
from spider.text import _
from ui.features.follow.entering import EnterCards
from ui.kit.markup import Child, el
from ui.kit.widgets import Offer, actions, button, number_text, segments, switch
from ui.state.cover import Cover, Screen
from ui.state.intents import Do, Intents
from ui.state.play import Play
from ui.state.question import Question


def enter_table(play: Play, cover: Cover, intents: Intents) -> None:
    """Work in hand opens where it was left."""
    outline = GameOutline(play, cover, intents)
    cover.go_on_to(outline)
    if outline.draft.has_cards:
        outline.go_on()


class GameOutline(Screen):
    name = "game-outline"
    fragment = SOLVER_FRAGMENT

    def __init__(self, play: Play, cover: Cover, intents: Intents) -> None:
        self._play, self._cover, self._intents = play, cover, intents

    @property
    def draft(self) -> Draft:
        return read_draft(self._play.session)

    def title(self) -> str:
        return _("Stuck in another app?")

    def view(self) -> Child:
        draft, table = self.draft, self.draft.table
        # Translators: a game in which no move has been made, and one in which some have.
        stages = {True: _("Just dealt"), False: _("Under way")}
        names = {suits: suit_count_name(suits) for suits in PACKS}
        return (
            el("p", _("Enter the cards that you can see, and get help at every move.")),
            # Translators: how many suits the game has.
            segments(_("Suits"), names, table.suits, self._choose_suits),
            segments(_("How far has it got?"), stages, draft.just_dealt, self._choose_stage),
            el("div", None if draft.just_dealt else self._progress()),
            switch(
                _("Deal onto empty columns"),
                table.deal_on_empty,
                lambda allowed: self._keep(self.draft.with_table(deal_on_empty=allowed)),
                _("Only if the other app allows it."),
            ),
            el("div", self._other_ways(), class_="other-ways"),
            # Translators: "enter" is to put in, as with data.
            actions(button(_("Enter the cards"), self.go_on, look="primary", autofocus=True)),
        )

    def go_on(self) -> None:
        self._cover.go_on_to(EnterCards(self._play, self._intents))

    def _progress(self) -> Child:
        table = self.draft.table
        runs = [
            segments(
                # Translators: labels how many runs of one suit are finished. {suit} cannot inflect.
                _("Finished runs: {suit}", suit=suit_name(suit)),
                _numbers(table.pack.count(suit)),
                table.finished.count(suit),
                partial(self._choose_runs, suit),
            )
            for suit in dict.fromkeys(table.pack)
        ]
        deals = segments(
            _("Deals left"),
            _numbers(MOST_DEALS),
            table.deals_left,
            lambda left: self._keep(self.draft.with_table(deals_left=left)),
        )
        return deals, el("div", runs, class_="runs")

    def _other_ways(self) -> Child:
        game, has_cards = self._play.game, self.draft.has_cards
        copy = partial(self._copy, Draft(game.position.table, just_dealt=False))
        can_copy = game.told and not (game.outcome or has_cards)
        return (
            button(_("Open a saved game"), self._intents.action(Do.SHOW_OWN_DEAL), look="quiet"),
            button(_("Start from the table in play"), copy if can_copy else None, look="quiet"),
            button(_("Clear the table"), self._ask_to_clear if has_cards else None, look="quiet"),
        )

    def _choose_suits(self, suits: int) -> None:
        if suits != self.draft.table.suits:
            self._keep(self.draft.with_table(pack=PACKS[suits], finished=""))

    def _choose_stage(self, just_dealt: bool) -> None:
        draft = replace(self.draft, just_dealt=just_dealt)
        self._keep(draft.with_table(deals_left=MOST_DEALS, finished="") if just_dealt else draft)

    def _choose_runs(self, suit: str, count: int) -> None:
        finished = self.draft.table.finished.replace(suit, "") + suit * count
        self._keep(self.draft.with_table(finished="".join(sorted(finished, key=SUITS.index))))

    def _copy(self, draft: Draft) -> None:
        self._keep(draft)
        self.go_on()

    def _ask_to_clear(self) -> None:
        clear = Offer(_("Clear the table"), partial(self._keep, None))
        cost = partial(el, "p", _("The cards that you have entered will be gone."))
        self._cover.go_on_to(Question(self._cover, _("Clear the table?"), cost, clear))

    def _keep(self, draft: Draft | None) -> None:
        write_draft(self._play.session, draft)


def _numbers(most: int) -> dict[int, str]:
    return {number: number_text(number) for number in range(most + 1)}
