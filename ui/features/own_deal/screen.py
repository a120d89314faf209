"""Bring your own deal: paste one, drop a file or give a game number, then play it or solve it."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spider.cards import PACKS, suit_count_name
from spider.deal_ids import LAST_NUMBER, DealId, looks_like_deal_id, parse_deal_id
from spider.errors import BadInput
from spider.formats import LARGEST_INPUT, read_deal, to_deal_text
from spider.formats.decoding import decode, tidy
from spider.moves import COLUMNS
from spider.play.links import DealLink, TableLink, parse_fragment
from spider.position import Position
from spider.text import _, ngettext, pgettext
from ui.kit.host import Host
from ui.kit.icons import icon
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, segments
from ui.state.cover import Cover, Screen
from ui.state.intents import (
    Intents,
    OpenDeal,
    OpenLink,
    OpenPractice,
    Solve,
)
from ui.state.play import Play

_EXAMPLE = DealId(2, 42)
_PROGRAMS = {"pysol": "PySolFC", "kpat": "KPat"}
_PLACEHOLDER = "KS 4H 9S 2H 2H | 7S\n…\nstock: AS 3H 3H TS JH …"


class _Found(NamedTuple):
    deal: DealId | Position
    link: str = ""  # its fragment, if it came as a link, which may hold a replay


class OwnDealScreen(Screen):
    name = "own-deal"
    drop_limit = LARGEST_INPUT

    def __init__(self, play: Play, cover: Cover, intents: Intents, host: Host) -> None:
        self._play, self._cover, self._intents, self._host = play, cover, intents, host
        self._program = ""  # none while a text or file is wanted
        self._text = self._number = ""
        self._suits = self._play.settings.suits
        self._reading: _Found | str = _(
            "Paste a deal or choose a file first."
        )  # the deal, or why there is none
        self._asked = 0  # a half-typed deal is not scolded until the player asks for it

    def title(self) -> str:
        return _("Bring your own deal")

    def view(self) -> Child:
        sources = {"": _("Text or file"), **_PROGRAMS}
        return [
            segments(_("Where is it from?"), sources, self._program, self._choose_source),
            el("div", self._number_form() if self._program else self._text_form()),
            el("div", self._verdict(), id="own-deal-verdict", aria_live="polite"),
            actions(
                button(_("Solve"), partial(self._use, self._solve), icon_name="coach"),
                button(
                    pgettext("a game", "Play"),
                    partial(self._use, self._open),
                    look="primary",
                    icon_name="play",
                ),
            ),
        ]

    def dropped(self, content: bytes) -> None:
        self._program = ""
        self._asked += 1
        try:
            # Into the field, where a slip can be put right.
            self._type_text(decode(content))
        except BadInput as problem:
            self._reading = _("That file cannot be used: {problem}.", problem=problem)

    def _text_form(self) -> Child:
        choose = partial(self._host.choose_file, LARGEST_INPUT, self.dropped)
        area = self._field(
            "textarea",
            self._text,
            self._type_text,
            rows="6",
            wrap="off",
            placeholder=_PLACEHOLDER,
            maxlength=str(LARGEST_INPUT + 1),
        )
        return [
            el("label", _("Paste a deal, a deal id or a link"), for_="own-deal-field"),
            area,
            el(
                "div",
                button(_("Choose a file"), choose, look="quiet", icon_name="upload"),
                None if self._text else button(_("Example"), self._show_example, look="quiet"),
                class_="sources",
            ),
        ]

    def _number_form(self) -> Child:
        label = _("Game number in {program}", program=_PROGRAMS[self._program])
        return [
            el("label", label, for_="own-deal-field"),
            self._field("input", self._number, self._type_number, type="text", inputmode="numeric"),
            segments(
                _("Suits for new deals"),
                {suits: suit_count_name(suits) for suits in PACKS},
                self._suits,
                self._choose_suits,
            ),
        ]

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
            aria_invalid="true" if self._asked and isinstance(self._reading, str) else None,
            **more,
        )

    def _verdict(self) -> Child:
        reading = self._reading
        if isinstance(reading, _Found):
            return el("p", icon("check"), el("span", _describe(reading.deal)), class_="good")
        if self._asked:
            # The key has it announced again each time that it is asked for.
            return el("p", icon("warning"), el("span", reading), class_="bad", data_key=self._asked)
        return (
            None
            if self._program
            else el(
                "small",
                _(
                    "Write a line for each column, the buried card first, with | after the "
                    "face-down cards and - if it is empty. Then a “stock:” line for each deal. "
                    "Deal files and Solvitaire’s JSON work too, and you can drop a file here."
                ),
            )
        )

    def _choose_source(self, program: str) -> None:
        self._program, self._asked = program, 0
        self._read()

    def _choose_suits(self, suits: int) -> None:
        self._suits = suits
        self._read()

    def _type_text(self, text: str) -> None:
        self._text = text
        self._read()

    def _type_number(self, number: str) -> None:
        self._number = number
        self._read()

    def _show_example(self) -> None:
        self._type_text(
            "# {}\n{}".format(
                _("A line per column, buried first"), to_deal_text(_EXAMPLE.opening())
            )
        )

    def _read(self) -> None:
        if self._program:
            self._reading = _read_number(self._number, self._suits, self._program)
        else:
            self._reading = _read_text(self._text)
        if isinstance(self._reading, _Found):
            self._asked = 0

    def _use(self, action: Callable[[_Found], None]) -> None:
        self._read()
        if isinstance(self._reading, _Found):
            self._cover.close()
            action(self._reading)
        else:
            self._asked += 1

    def _open(self, found: _Found) -> None:
        game = self._play.game
        if found.link:
            self._intents.send(OpenLink(found.link))
        elif not (game.outcome and game.deal == found.deal):
            self._intents.send(OpenDeal(found.deal))
        else:
            self._intents.send(OpenPractice(found.deal))

    def _solve(self, found: _Found) -> None:
        self._intents.send(Solve(found.deal))


def _read_text(text: str) -> _Found | str:
    text = text.rstrip()
    if not text:
        return _("Paste a deal or choose a file first.")
    if text.lstrip("# ").isdecimal():
        return _("For a game number, choose PySolFC or KPat above. Our own ids look like 2s-42.")
    try:
        found = _find_deal(text)
    except BadInput as problem:
        return f"{str(problem)[0].upper()}{str(problem)[1:]}."
    return (
        _("This game is already won: it has no cards left.")
        if isinstance(found.deal, Position) and found.deal.won
        else found
    )


def _find_deal(text: str) -> _Found:
    if looks_like_deal_id(text):
        return _Found(parse_deal_id(text))
    fragment = re.search(r"(?ai)#(?:deal|table)=\S*", text)
    # A link above or below ten columns is only a title or a comment.
    if fragment and text.count("\n") < COLUMNS - 1 and "{" not in text:
        link = parse_fragment(fragment[0])
        assert isinstance(link, DealLink | TableLink)
        return _Found(link.deal if isinstance(link, DealLink) else link.position, fragment[0])
    return _Found(read_deal(text))


def _read_number(text: str, suits: int, program: str) -> _Found | str:
    # A long number is often written in groups, and after a #.
    digits = re.sub(r"(?<=[0-9])[ ,.'’-](?=[0-9]{3})", "", tidy(text).strip(" #"))
    if not digits:
        return _("Type the game number first.")
    if re.fullmatch("[0-9]{1,30}", digits) and 1 <= int(digits) <= LAST_NUMBER[program]:
        return _Found(DealId(suits, int(digits), program))
    return _(
        "{program} game numbers are whole numbers from 1 to {limit}.",
        program=_PROGRAMS[program],
        limit=LAST_NUMBER[program],
    )


def _describe(deal: DealId | Position) -> str:
    if isinstance(deal, DealId):
        return _("{suits} · deal {deal}", suits=suit_count_name(deal.suits), deal=deal)
    return ngettext(
        "{suits} · {n} deal left · for practice",
        "{suits} · {n} deals left · for practice",
        deal.table.deals_left,
        suits=suit_count_name(deal.table.suits),
    )
