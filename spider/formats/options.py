"""What a deal says besides its cards: the suit count, the finished runs and the house rule."""

import re

from spider.cards import RUNS_TO_WIN, SUITS
from spider.formats.piles import GAPS, SIGNS
from spider.formats.places import BadDeal, Place
from spider.text import _

HOUSE_RULE = r"(?i:deal[ ,;_-]*+on(?:to)?[ ,;_-]*+empty(?:[ ,;_-]*+columns?)?)"
YES = ("yes", "y", "true", "on", "1", "allowed")
NO = ("no", "n", "false", "off", "0")


def read_suit_count(value: object, place: Place) -> int:
    for count, name in ((1, "one"), (2, "two"), (4, "four")):
        written = isinstance(value, str) and _bare(value) in (str(count), name)
        if written or (value == count and value is not True):
            return count
    raise BadDeal(_("a game has 1, 2 or 4 suits"), place)


def read_finished(value: object, place: Place) -> str:
    if isinstance(value, str):
        suits = re.sub(f"[{GAPS}]", "", value).upper().translate(SIGNS)
        if len(suits) <= RUNS_TO_WIN and set(suits) <= set(SUITS):
            return suits
    raise BadDeal(_("write a suit letter for each finished run, like SSH"), place)


def read_yes_or_no(value: object, place: Place) -> bool:
    answer = _bare(value) if isinstance(value, str) else value
    if answer not in (*YES, *NO, True, False):
        raise BadDeal(_("write “yes” or “no” for dealing onto empty columns"), place)
    return answer in (*YES, True)


def _bare(text: str) -> str:
    return text.strip(' ,;."').lower()
