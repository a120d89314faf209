"""What the text or the number in the field comes to: a deal, or the reason why it is none."""

import re
from typing import NamedTuple, TypeAlias

from spider.deal_ids import LAST_NUMBER, DealId, SuitCountNeeded, looks_like_deal_id, parse_deal_id
from spider.errors import BadInput
from spider.formats import read_any_deal, to_deal_text
from spider.formats.decoding import decode, tidy
from spider.formats.marks import Span, marks
from spider.formats.places import BadDeal, Unclear
from spider.formats.saved_games import read_saved_game
from spider.moves import COLUMNS
from spider.partial import AnyPosition
from spider.play.links import DealLink, FollowLink, TableLink, parse_fragment
from spider.text import _, conventions, worded_cache

PROGRAMS = {"pysol": "PySolFC", "kpat": "KPat"}


class FoundDeal(NamedTuple):
    deal: DealId | AnyPosition
    link: str = ""  # its fragment, if it came as a link, which may hold a replay
    needs_suits: bool = False  # the suit count is the screen's, as the text gave none
    deal_on_empty: bool = False  # a link's; a table has its own


class NoDeal(NamedTuple):
    reason: str
    marks: tuple[Span, ...] = ()
    needs_suits: bool = False
    unclear: bool = False  # the way on is to enter the table by tapping


Reading: TypeAlias = FoundDeal | NoDeal


@worded_cache(2)
def read_text(text: str, chosen_suits: int | None, usual_suits: int) -> Reading:
    if not tidy(text).strip():
        return NoDeal(_("Paste a deal or choose a file first."))
    if text.strip().lstrip("# ").isdecimal():
        return NoDeal(
            _("For a game number, choose PySolFC or KPat above. Our own ids look like 2s-42.")
        )
    try:
        found = _find_deal(text)
    except SuitCountNeeded as game:
        suits = chosen_suits or (usual_suits if game.as_shown else None)
        if suits is None:
            return NoDeal(_("How many suits does that game have?"), needs_suits=True)
        return FoundDeal(DealId(suits, game.number, game.program), needs_suits=True)
    except BadInput as problem:
        spans = marks(text, problem) if isinstance(problem, BadDeal) else []
        return NoDeal(_as_sentence(problem), tuple(spans), unclear=isinstance(problem, Unclear))
    if not isinstance(found.deal, DealId) and found.deal.won:
        return NoDeal(_("This table has no cards, so there is nothing to play."))
    return found


def text_in_file(content: bytes) -> str | NoDeal:
    """What the field should hold. A program's own saved game goes there as deal text."""
    try:
        if saved := read_saved_game(content):
            return to_deal_text(saved)
        text = re.sub(r"\r*+\n|\r++", "\n", decode(content))
    except BadInput as problem:
        return NoDeal(_as_sentence(problem), unclear=isinstance(problem, Unclear))
    return text if text.strip() else NoDeal(_("That file is empty."))


def read_number(text: str, suits: int, program: str) -> Reading:
    # A long number is often written in groups, and after a #.
    number = re.sub(r"(?<=[0-9])[ ,.'’-](?=[0-9]{3})", "", tidy(text).strip(" #."))
    if not number:
        return NoDeal(_("Type the game number first."))
    if re.fullmatch("[0-9]{1,30}", number) and 1 <= int(number) <= LAST_NUMBER[program]:
        return FoundDeal(DealId(suits, int(number), program))
    if re.match("(?i)ms|pysol|kpat", number) and looks_like_deal_id(number):
        return read_text(number, suits, suits)
    return NoDeal(
        _(
            "{program} game numbers are whole numbers from 1 to {limit}.",
            program=PROGRAMS[program],
            limit=str(LAST_NUMBER[program]),
        )
    )


def _find_deal(text: str) -> FoundDeal:
    if looks_like_deal_id(text):
        return FoundDeal(parse_deal_id(text))
    fragment = re.search(r"(?ai)#(?:deal|table|packed)=\S*", text)
    # A link above or below ten columns is only a title or a comment.
    if fragment and text.strip().count("\n") < COLUMNS - 1 and "{" not in text:
        link = parse_fragment(fragment[0])
        if isinstance(link, DealLink):
            return FoundDeal(link.deal, fragment[0], deal_on_empty=link.deal_on_empty)
        assert isinstance(link, TableLink | FollowLink)
        return FoundDeal(link.position, fragment[0])
    return FoundDeal(read_any_deal(text))


def _as_sentence(problem: BadInput) -> str:
    clause = str(problem)
    return _("{problem}.", problem=conventions().capitalised(clause))
