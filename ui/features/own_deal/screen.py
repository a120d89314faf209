"""Bring your own deal: paste one, drop a file or give a game number, then play it or solve it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from spider.cards import PACKS, suit_count_name
from spider.deal_ids import DealId
from spider.formats import LARGEST_INPUT, to_deal_text
from spider.partial import PartialPosition
from spider.text import _, ngettext, pgettext
from ui.features.own_deal.editor import editor
from ui.features.own_deal.reading import (
    PROGRAMS,
    FoundDeal,
    NoDeal,
    Reading,
    read_number,
    read_text,
    text_in_file,
)
from ui.kit.host import Host
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, segments
from ui.state.cover import Cover, Screen
from ui.state.intents import Do, FollowAlong, Intents, OpenDeal, OpenLink, OpenPractice, Solve
from ui.state.play import Play

_EXAMPLE = DealId(2, 42)
_PLACEHOLDER = "KS 4H 9S 2H 2H | 7S\n…\nstock: AS 3H 3H TS JH …"


class OwnDealScreen(Screen):
    name = "own-deal"
    drop_limit = LARGEST_INPUT

    def __init__(self, play: Play, cover: Cover, intents: Intents, host: Host) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        self._program = ""  # none while a text or file is wanted
        self._text = self._number = ""
        self._typed = False  # whether the text is the player's own work, or came from a file
        self._suits: int | None = None  # until the player chooses
        self._asked = 0  # a half-typed deal is not scolded until the player asks for it
        self._notice: NoDeal | None = None  # about anything but the text in the field
        self._file_text = ""  # of a file that was kept out of the field

    def title(self) -> str:
        return _("Bring your own deal")

    def view(self) -> Child:
        reading = self._reading()
        sources = {"": _("Text or file"), **PROGRAMS}
        way_on, solve = self._way_on(reading), button(_("Solve"), self._solve, icon_name="coach")
        play = button(
            pgettext("a game", "Play"),
            self._open,
            look="primary",
            icon_name="play",
        )
        return el(
            "form",
            segments(_("Where is it from?"), sources, self._program, self._choose_source),
            el("div", self._number_form() if self._program else self._text_form(reading)),
            el("div", self._verdict(reading), id="own-deal-verdict", aria_live="polite"),
            el("div", self._suit_choice(reading)),
            actions(
                way_on,
                # A phone has room for two, and what is unclear cannot be solved.
                None if way_on and isinstance(reading, NoDeal) else solve,
                # Enter in the number field presses it.
                play and replace(play, attributes={**play.attributes, "type": "submit"}),
            ),
        )

    def dropped(self, content: bytes) -> None:
        self._choose_source("")
        text = text_in_file(content)
        if isinstance(text, NoDeal):
            self._notice = text
            return
        reading = read_text(text, self._suits, self._play.settings.suits)
        if isinstance(reading, NoDeal) and self._typed:
            reason = _("That file cannot be used. {reason}", reason=reading.reason)
            self._notice, self._file_text = NoDeal(reason, unclear=reading.unclear), text
        else:
            self._show(text)  # where a slip can be put right

    def closed(self) -> None:
        self._notice, self._file_text = None, ""

    def _reading(self) -> Reading:
        usual = self._play.settings.suits
        if self._program:
            return read_number(self._number, self._suits or usual, self._program)
        return read_text(self._text, self._suits, usual)

    def _text_form(self, reading: Reading) -> Child:
        limit = str(LARGEST_INPUT + 1)
        area = self._field(
            "textarea", self._text, self._type_text, placeholder=_PLACEHOLDER, maxlength=limit
        )
        marks = reading.marks if isinstance(reading, NoDeal) and self._blames_field() else ()
        if self._file_text:
            other = button(_("Edit the file"), partial(self._show, self._file_text), look="quiet")
        else:
            other = None if self._text else button(_("Example"), self._show_example, look="quiet")
        return [
            el("label", _("Paste a deal, a deal id or a link"), for_="own-deal-field"),
            editor(area, self._text, marks),
            self._sources(other),
        ]

    def _sources(self, other: Node | None = None) -> Node:
        choose = partial(self._host.choose_file, LARGEST_INPUT, self.dropped)
        file = button(_("Choose a file"), choose, look="quiet", icon_name="upload")
        return el("div", file, other, class_="sources")

    def _number_form(self) -> Child:
        label = _("Game number in {program}", program=PROGRAMS[self._program])
        keys = {"type": "text", "inputmode": "numeric", "enterkeyhint": "go"}
        return [
            el("label", label, for_="own-deal-field"),
            self._field("input", self._number, self._type_number, **keys),
            self._sources() if self._program == "kpat" else None,
        ]

    def _suit_choice(self, reading: Reading) -> Child:
        if not (self._program or reading.needs_suits):
            return None
        if isinstance(reading, FoundDeal) and isinstance(reading.deal, DealId):
            chosen: int | None = reading.deal.suits
        else:
            chosen = (self._suits or self._play.settings.suits) if self._program else None
        names = {suits: suit_count_name(suits) for suits in PACKS}
        return segments(_("Suits in that game"), names, chosen, self._choose_suits)

    def _way_on(self, reading: Reading) -> Node | None:
        refusal = self._notice or (reading if self._asked else None)
        if not (isinstance(refusal, NoDeal) and refusal.unclear):
            return None
        # Translators: to enter is to put in, as with data: the player copies the cards of a game in
        # another app.
        return button(_("Enter the table"), self._intents.action(Do.ENTER_TABLE))

    def _field(self, tag: str, value: str, on_input: Callable[[str], None], **more: str) -> Node:
        return el(
            tag,
            id="own-deal-field",
            value=value,
            on_click=None,
            on_input=on_input,
            spellcheck="false",
            autocomplete="off",
            autocapitalize="off",
            autocorrect="off",
            aria_describedby="own-deal-verdict",
            aria_invalid="true" if self._blames_field() else None,
            **more,
        )

    def _blames_field(self) -> bool:
        return bool(self._asked) and not self._notice and isinstance(self._reading(), NoDeal)

    def _verdict(self, reading: Reading) -> Child:
        if self._notice:
            return self._warning(self._notice.reason)
        if isinstance(reading, FoundDeal):
            return el("p", icon("check"), el("span", _describe(reading)), class_="good")
        if self._asked:
            return self._warning(reading.reason)
        if reading.needs_suits:
            return el("p", reading.reason)
        if self._program:
            return None
        how = _(
            "Write a line for each column, the buried card first, with | after the face-down "
            "cards, ?? for an unknown one and - if it is empty. Then a “stock:” line for each "
            "deal. Or drop a file here, such as a saved game of Windows 7 or KPat."
        )
        return el("small", how)

    def _warning(self, text: str) -> Node:
        # The key has it announced again each time that it is asked for.
        return el("p", icon("warning"), el("span", text), class_="bad", data_key=self._asked)

    def _choose_source(self, program: str) -> None:
        self._program, self._asked = program, 0
        self._changed()

    def _choose_suits(self, suits: int) -> None:
        self._suits = suits
        self._changed()

    def _type_text(self, text: str) -> None:
        self._text, self._typed = text, bool(text.strip())
        self._suits = None  # another game may have another count
        self._changed()

    def _type_number(self, number: str) -> None:
        self._number = number
        self._changed()

    def _show(self, text: str) -> None:
        self._text, self._typed = text, False
        self._asked += 1
        self._changed()

    def _show_example(self) -> None:
        # Translators: each line starts with the card that is furthest from being played.
        comment = _("A line per column, buried first")
        self._show(f"# {comment}\n{to_deal_text(_EXAMPLE.opening())}")

    def _changed(self) -> None:
        """A complaint follows the text while it is being put right, and then goes."""
        self._notice, self._file_text = None, ""
        written = self._number if self._program else self._text
        if isinstance(self._reading(), FoundDeal) or not written.strip():
            self._asked = 0

    def _found(self) -> FoundDeal | None:
        """The deal that the player asks for. If there is none, the verdict now says why."""
        self._changed()
        if isinstance(reading := self._reading(), FoundDeal):
            return reading
        self._asked += 1
        return None

    def _open(self) -> None:
        if (found := self._found()) is None:
            return
        self._cover.close()
        game = self._play.game
        if found.link:
            self._intents.send(OpenLink(found.link))
        elif isinstance(found.deal, PartialPosition):
            self._intents.send(FollowAlong(found.deal))
        elif not (game.outcome and game.deal == found.deal):
            self._intents.send(OpenDeal(found.deal))
        else:
            self._intents.send(OpenPractice(found.deal))

    def _solve(self) -> None:
        if (found := self._found()) is None:
            return
        deal = found.deal.settled() if isinstance(found.deal, PartialPosition) else found.deal
        if isinstance(deal, PartialPosition):
            reason = ngettext(
                "Solving needs every card, and {n} is unknown. Play it, and ask for hints.",
                "Solving needs every card, and {n} are unknown. Play it, and ask for hints.",
                deal.unknown,
            )
            self._notice = NoDeal(reason)
        else:
            self._cover.close()
            self._intents.send(Solve(deal, found.deal_on_empty))


def _describe(found: FoundDeal) -> Child:
    deal, rule = found.deal, el("small", _("You may deal onto empty columns."))
    if isinstance(deal, DealId):
        name = _("{suits} · deal {deal}", suits=suit_count_name(deal.suits), deal=deal)
        return [name, rule if found.deal_on_empty else None]
    table = ngettext(
        "{suits} · {n} deal left · for practice",
        "{suits} · {n} deals left · for practice",
        deal.table.deals_left,
        suits=suit_count_name(deal.table.suits),
    )
    notes = [rule] if deal.table.deal_on_empty else []
    if isinstance(deal, PartialPosition):
        asking = ngettext(
            "{n} card is unknown. You will be asked for it when it shows.",
            "{n} cards are unknown. You will be asked for each as it shows.",
            deal.unknown,
        )
        notes.append(el("small", asking))
    return [table, *notes]
