"""A result in a few lines that give away no card."""

import datetime

from spider.cards import SUIT_SIGNS
from spider.moves import Deal
from spider.play.game import Game, Mode
from spider.text import _, conventions, ngettext


def share_text(game: Game, link: str) -> str:
    if game.mode is Mode.DAILY and game.date:
        title = _("Spider daily, {date}", date=long_date(game.date))
    elif game.mode is Mode.PRACTICE:
        title = _("Spider practice, deal {deal}", deal=game.deal_id)
    else:
        title = _("Spider, deal {deal}", deal=game.deal_id)
    return "\n".join(
        filter(None, (title, strip(game), ngettext("{n} undo", "{n} undos", game.undos), link))
    )


def strip(game: Game) -> str:
    """In the order of play, a dot for each deal from the stock and a suit for each run."""
    marks = []
    for step in game.history.steps:
        if isinstance(step.move, Deal):
            marks.append("•")
        marks += [SUIT_SIGNS[suit] for _column, suit in step.finished]
    return "".join(marks)


def long_date(date: datetime.date) -> str:
    return conventions().date(date)
