"""A result in a few lines that give away no card."""

import datetime

from spider.moves import Deal
from spider.play.game import Game, Mode
from spider.text import records as words
from spider.text.rules import SUIT_SIGNS


def share_text(game: Game, link: str) -> str:
    if game.mode is Mode.DAILY and game.date:
        title = words.SHARE_DAILY.format(date=long_date(game.date))
    else:
        entry = words.SHARE_PRACTICE if game.mode is Mode.PRACTICE else words.SHARE_DEAL
        title = entry.format(deal=game.deal_id)
    return "\n".join(filter(None, (title, strip(game), words.UNDO_COUNT.format(game.undos), link)))


def strip(game: Game) -> str:
    """In the order of play, a dot for each deal from the stock and a suit for each run."""
    marks = []
    for step in game.history.steps:
        if isinstance(step.move, Deal):
            marks.append(words.STOCK_DOT)
        marks += [SUIT_SIGNS[suit] for _, suit in step.finished]
    return "".join(marks)


def long_date(date: datetime.date) -> str:
    return words.DATE.format(day=date.day, month=words.MONTHS[date.month - 1], year=date.year)
