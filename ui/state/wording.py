"""Games and results in words, where more than one feature names them."""

from spider.cards import suit_count_name
from spider.play.game import Game, Mode
from spider.play.results import Result
from spider.text import _, conventions
from ui.kit.widgets import clock_text


def game_title(game: Game) -> str:
    if game.mode is Mode.FREE:
        return _("{suits} · {deal}", suits=suit_count_name(game.suits), deal=game.deal_id)
    deal = conventions().date(game.date) if game.date else game.deal_id
    if game.mode is Mode.DAILY:
        return _("Daily deal · {date}", date=deal)
    return _("Practice · {deal}", deal=deal) if deal else _("Practice · your own deal")


def describe_result(result: Result) -> str:
    if result.won:
        time = clock_text(result.seconds)
        return _("Won in {time}, {score} points", time=time, score=result.score)
    return _("Lost, {score} points", score=result.score)
