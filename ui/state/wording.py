"""Games, results and moves in words, where more than one feature names them."""

from spider.cards import suit_count_name
from spider.moves import Deal, Move
from spider.play.game import Game, Mode
from spider.play.past_games import PastGame
from spider.play.results import NO_SCORE, Result
from spider.table import Table
from spider.text import _, clock_text, conventions, ngettext, pgettext


def game_title(game: Game | PastGame) -> str:
    title = _plain_title(game)
    return _("{title} · house rule", title=title) if game.deal_on_empty else title


def read_aloud(heading: str) -> str:
    """With the stop that makes a screen reader pause."""
    return pgettext("a heading that is read aloud", "{heading}.", heading=heading)


def cost_of_ending(game: Game) -> str:
    if game.mode is Mode.DAILY:
        return _("It will count as a loss for the day, and end your daily streak.")
    if game.mode is Mode.FREE:
        return _("It will count as a loss.")
    if game.catching_up:
        return _("Your records will not change, and you can try this day again.")
    return _("This is practice, so nothing is recorded.")


def describe_result(result: Result, classic: bool) -> str:
    points, time = result.points(classic), clock_text(result.seconds)
    if points == NO_SCORE:
        return _("Won in {time}", time=time) if result.won else _("Lost")
    if result.won:
        return ngettext("Won in {time}, {n} point", "Won in {time}, {n} points", points, time=time)
    return ngettext("Lost, {n} point", "Lost, {n} points", points)


def describe_move(table: Table, move: Move) -> str:
    if isinstance(move, Deal):
        return _("Deal from the stock")
    card, parents = table.columns[move.source].up[-move.count].label, table.columns[move.target].up
    source, target = move.source + 1, move.target + 1
    if not parents:
        return _(
            "{card} to the gap, column {source} to {target}",
            card=card,
            source=source,
            target=target,
        )
    # Translators: two cards, and the columns that the first moves from and to.
    return _(
        "{card} on {parent}, column {source} to {target}",
        card=card,
        parent=parents[-1].label,
        source=source,
        target=target,
    )


def cards_lacking(game: Game) -> str:
    return ngettext(
        "The coach needs every card, and {n} is still unknown.",
        "The coach needs every card, and {n} are still unknown.",
        game.unknown,
    )


def _plain_title(game: Game | PastGame) -> str:
    if isinstance(game, Game) and game.told:
        # Translators: the name of a game that is played in another app, and followed here.
        return _("Another app · {suits}", suits=suit_count_name(game.suits))
    if game.mode is Mode.FREE:
        return _("{suits} · {id}", suits=suit_count_name(game.suits), id=game.deal_id)
    name = conventions().date(game.date) if game.date else game.deal_id
    if game.mode is Mode.DAILY:
        return _("Daily · {date}", date=name)
    if game.catching_up:
        # Translators: the player is playing the daily game of a past day that they missed or lost.
        return _("Catching up · {date}", date=name)
    # Translators: {name} is a deal's id or a date.
    return _("Practice · {name}", name=name) if name else _("Practice · your own table")
