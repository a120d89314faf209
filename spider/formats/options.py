"""What a deal says besides its cards: the suit count, the finished runs and the house rule."""

import re
from typing import NamedTuple

from spider.cards import PACKS, RUNS_TO_WIN, SUITS
from spider.formats.counting import Suits
from spider.formats.piles import GAPS, SIGNS
from spider.formats.places import BadDeal, Place
from spider.text import _

HOUSE_RULE = r"(?i:deal[ ,;_-]*+on(?:to)?[ ,;_-]*+empty(?:[ ,;_-]*+columns?)?)"
YES = ("yes", "y", "true", "on", "1", "allowed")
NO = ("no", "n", "false", "off", "0")
_SETTING = rf'(?i)[ >*•",;]*+(suits|finished|{HOUSE_RULE})[ "]*+[:=]([^#]*+)'


class Options(NamedTuple):
    suits: Suits | None = None
    finished: str | None = None
    deal_on_empty: bool = False


def take_options(lines: list[tuple[Place, str]]) -> tuple[Options, list[tuple[Place, str]]]:
    """Deal text's `name: value` lines, which may be added to a grid or a list, and the others."""
    options, others = Options(), []
    for place, line in lines:
        setting = re.match(_SETTING, line)
        if setting is None:
            others.append((place, line))
        elif setting[1].lower() == "suits":
            options = options._replace(suits=read_suits(setting[2], place))
        elif setting[1].lower() == "finished":
            options = options._replace(finished=read_finished(setting[2], place))
        else:
            options = options._replace(deal_on_empty=read_yes_or_no(setting[2], place))
    return options, others


def read_suit_count(value: object, place: Place) -> int:
    for count, name in ((1, "one"), (2, "two"), (4, "four")):
        written = isinstance(value, str) and _bare(value) in (str(count), name)
        if written or (value == count and value is not True):
            return count
    raise BadDeal(_("a game has 1, 2 or 4 suits"), place)


def read_suits(value: object, place: Place) -> Suits:
    """A count, or the suits themselves."""
    letters = _suit_letters(value)
    if letters and len(letters) == len(set(letters)) in PACKS:
        return letters
    return read_suit_count(value, place)


def read_finished(value: object, place: Place) -> str:
    letters = _suit_letters(value)
    if letters is None or len(letters) > RUNS_TO_WIN:
        raise BadDeal(_("write a suit letter for each finished run, like SSH"), place)
    return letters


def read_yes_or_no(value: object, place: Place) -> bool:
    answer = _bare(value) if isinstance(value, str) else value
    if answer not in (*YES, *NO, True, False):
        # Translators: “yes” and “no” are what the player has to type, and stay in English.
        raise BadDeal(_("write “yes” or “no” for dealing onto empty columns"), place)
    return answer in (*YES, True)


def _suit_letters(value: object) -> str | None:
    if isinstance(value, list) and all(isinstance(letter, str) for letter in value):
        value = "".join(value)
    if not isinstance(value, str):
        return None
    letters = re.sub(f"[{GAPS}]", "", value).upper().translate(SIGNS)
    return letters if set(letters) <= set(SUITS) else None


def _bare(text: str) -> str:
    return text.strip(' ,;."').lower()
