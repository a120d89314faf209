"""A result in a few lines that give away no card."""

from spider.cards import SUIT_SIGNS
from spider.moves import Deal
from spider.play.game import Game, Mode, Outcome
from spider.play.links import make_discreet_fragment
from spider.text import _, clock_text, conventions, ngettext


def share_text(game: Game, address: str) -> str:
    """For a game that is over. `address` is the page's, with no fragment."""
    lines = (
        _title(game),
        _("House rule: deal onto empty columns") if game.deal_on_empty else "",
        _verdict(game),
        strip(game),
        ngettext("{n} undo", "{n} undos", game.undos),
        address + make_discreet_fragment(game.deal, game.deal_on_empty),
    )
    return "\n".join(filter(None, lines))


def strip(game: Game) -> str:
    """In the order of play, a dot for each deal from the stock and a suit for each run."""
    marks = []
    for step in game.history.steps:
        if isinstance(step.move, Deal):
            marks.append("•")
        marks += [SUIT_SIGNS[suit] for _column, suit in step.finished]
    return "".join(marks)


def _title(game: Game) -> str:
    if game.mode is Mode.DAILY and game.date:
        return _("Spider daily, {date}", date=conventions().date(game.date))
    if game.catching_up and game.date:
        return _("Spider daily, {date}, played late", date=conventions().date(game.date))
    if game.deal_id is None:
        return _("Spider, a table of my own")
    if game.mode is Mode.PRACTICE:
        return _("Spider practice, game {id}", id=str(game.deal_id))
    # Translators: the first line of a result that is shared.
    return _("Spider, game {id}", id=str(game.deal_id))


def _verdict(game: Game) -> str:
    time, hints = clock_text(game.seconds), game.hints
    if game.outcome is Outcome.WON:
        if game.coached:
            # Translators: a time is always written like 12:34.
            return _("Won in {time}, with the coach", time=time)
        if hints:
            return ngettext(
                "Won in {time}, with {n} hint", "Won in {time}, with {n} hints", hints, time=time
            )
        return _("Won in {time}, with no hints", time=time)
    if game.coached:
        return _("Lost after {time}, with the coach", time=time)
    if hints:
        return ngettext(
            "Lost after {time}, with {n} hint",
            "Lost after {time}, with {n} hints",
            hints,
            time=time,
        )
    return _("Lost after {time}, with no hints", time=time)
