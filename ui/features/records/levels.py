"""The kinds of game that have records of their own."""

from spider.cards import PACKS
from spider.play.results import DAILY_LEVEL
from spider.text import _, ngettext


def level_names() -> dict[int, str]:
    by_suits = {suits: ngettext("{n} suit", "{n} suits", suits) for suits in PACKS}
    return {DAILY_LEVEL: _("Daily"), **by_suits}
