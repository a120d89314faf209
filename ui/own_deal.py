"""Bring your own deal: paste one, drop a file or give a game number, then play it or solve it."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from spider.deal_ids import LAST_NUMBER, DealId, looks_like_deal_id, parse_deal_id
from spider.errors import BadInput
from spider.formats import LARGEST_INPUT, read_deal, to_deal_text
from spider.formats.decoding import decode, tidy
from spider.moves import COLUMNS
from spider.play.links import DealLink, TableLink, parse_fragment
from spider.position import Position
from ui.art.icons import icon
from ui.markup import Child, Node, el
from ui.screen import Screen
from ui.widgets import actions, button, segments
from ui.words import menus
from ui.words import own_deal as words
from ui.words.rules import SUIT_COUNTS

if TYPE_CHECKING:
    from ui.app import App

_EXAMPLE = DealId(2, 42)


class _Found(NamedTuple):
    deal: DealId | Position
    link: str = ""  # its fragment, if it came as a link, which may hold a replay


class OwnDeal(Screen):
    """One lasts the whole visit, so that closing it loses nothing that was typed."""

    title = menus.OWN_DEAL
    name = "own-deal"
    drop_limit = LARGEST_INPUT

    def __init__(self, app: "App") -> None:
        self._app = app
        self._program = ""  # none while a text or file is wanted
        self._text = self._number = ""
        self._suits = app.settings.suits
        self._reading: _Found | str = words.NOTHING_YET  # the deal, or why there is none
        self._asked = 0  # a half-typed deal is not scolded until the player asks for it

    def view(self) -> Child:
        sources = {"": words.PASTE, **words.PROGRAMS}
        return [
            segments(words.SOURCE, sources, self._program, self._choose_source),
            el("div", self._number_form() if self._program else self._text_form()),
            el("div", self._verdict(), id="own-deal-verdict", aria_live="polite"),
            actions(
                button(words.SOLVE, partial(self._use, self._solve), icon_name="coach"),
                button(
                    words.PLAY, partial(self._use, self._play), look="primary", icon_name="play"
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
            self._reading = words.FILE_REFUSED.format(problem=problem)

    def _text_form(self) -> Child:
        choose = partial(self._app.host.choose_file, LARGEST_INPUT, self.dropped)
        area = self._field(
            "textarea",
            self._text,
            self._type_text,
            rows="6",
            wrap="off",
            placeholder=words.PLACEHOLDER,
            maxlength=str(LARGEST_INPUT + 1),
        )
        return [
            el("label", words.PASTE_LABEL, for_="own-deal-field"),
            area,
            el(
                "div",
                button(words.CHOOSE_FILE, choose, look="quiet", icon_name="upload"),
                None if self._text else button(words.EXAMPLE, self._show_example, look="quiet"),
                class_="sources",
            ),
        ]

    def _number_form(self) -> Child:
        label = words.NUMBER_LABEL.format(program=words.PROGRAMS[self._program])
        return [
            el("label", label, for_="own-deal-field"),
            self._field("input", self._number, self._type_number, type="text", inputmode="numeric"),
            segments(menus.SUITS, SUIT_COUNTS, self._suits, self._choose_suits),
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
        return None if self._program else el("small", words.HOW_TO_WRITE)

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
        self._type_text(f"{words.EXAMPLE_COMMENT}\n{to_deal_text(_EXAMPLE.opening())}")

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
            self._app.close()
            action(self._reading)
        else:
            self._asked += 1

    def _play(self, found: _Found) -> None:
        dealing = self._app.dealing
        game = self._app.game
        if found.link:
            dealing.follow_link(found.link)
        elif isinstance(found.deal, DealId) and not (game.outcome and game.deal == found.deal):
            dealing.open_deal(found.deal)
        else:
            dealing.open(partial(self._app.session.open_practice, found.deal))

    def _solve(self, found: _Found) -> None:
        self._app.coach.solve(found.deal)


def _read_text(text: str) -> _Found | str:
    text = text.rstrip()
    if not text:
        return words.NOTHING_YET
    if text.lstrip("# ").isdecimal():
        return words.NUMBER_ALONE
    try:
        found = _find_deal(text)
    except BadInput as problem:
        return f"{str(problem)[0].upper()}{str(problem)[1:]}."
    return words.ALREADY_WON if isinstance(found.deal, Position) and found.deal.won else found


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
        return words.NO_NUMBER_YET
    if re.fullmatch("[0-9]{1,30}", digits) and 1 <= int(digits) <= LAST_NUMBER[program]:
        return _Found(DealId(suits, int(digits), program))
    return words.BAD_NUMBER.format(program=words.PROGRAMS[program], limit=LAST_NUMBER[program])


def _describe(deal: DealId | Position) -> str:
    if isinstance(deal, DealId):
        return words.FOUND_ID.format(suits=SUIT_COUNTS[deal.suits], deal=deal)
    return words.FOUND_TABLE.format(deal.table.deals_left, suits=SUIT_COUNTS[deal.table.suits])
