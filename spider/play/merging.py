"""Taking in games from elsewhere. A game gives way only to a copy that carries on from it."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from spider.moves import Line
from spider.partial import tells_all_of
from spider.play.game import TAGS, Game, Mode
from spider.play.results import result_of
from spider.play.slots import slot_of


class Fate(Enum):
    ADDED = auto()
    CARRIED_ON = auto()  # it takes the place of an earlier state of itself
    ADDED_AS_PRACTICE = auto()  # a game here has its place
    SET_ASIDE = auto()  # a game from here, which has ended elsewhere, stays as practice


class MergedGame(NamedTuple):
    fate: Fate
    source: Game
    game: Game  # as it is to be stored


def as_practice(game: Game, others: Iterable[Game]) -> Game:
    """The game as practice, with a tag that none of the others has."""
    taken, tag = {other.tag for other in others}, game.tag
    while tag in taken:
        tag = (tag + 1) % TAGS
    return replace(game, mode=Mode.PRACTICE, tag=tag)


def merge_games(
    ours: list[Game], theirs: list[Game], ending: Collection[bytes]
) -> list[MergedGame]:
    """What to store so that no game under way is lost. Doing it a second time adds nothing.

    `ending` is the identity of each result that arrives with their games.
    """
    slots = {slot_of(game): game for game in ours}
    arrivals: list[MergedGame] = []

    def store(fate: Fate, source: Game, game: Game) -> None:
        slots[slot_of(game)] = game
        arrivals.append(MergedGame(fate, source, game))

    def store_as_practice(fate: Fate, game: Game) -> None:
        store(fate, game, as_practice(game, [*ours, *theirs, *slots.values()]))

    for game in ours:
        ends = game.mode is not Mode.PRACTICE and result_of(game).identity in ending
        if ends and game.under_way and not any(_carries_on(other, game) for other in theirs):
            store_as_practice(Fate.SET_ASIDE, game)
            del slots[slot_of(game)]

    for game in theirs:
        held = slots.get(slot_of(game))
        if held and _carries_on(game, held):
            store(Fate.CARRIED_ON, game, _with_help_of(held, game))
        elif not game.under_way:
            if held is None or (held.untouched and game.outcome):
                store(Fate.ADDED, game, game)
        elif any(_includes(other, game) for other in ours):
            continue
        elif (held and held.under_way) or _is_overtaken(game, ours):
            store_as_practice(Fate.ADDED_AS_PRACTICE, game)
        else:
            store(Fate.ADDED, game, game)
    return arrivals


def _carries_on(later: Game, game: Game) -> bool:
    """Whether `later` is the same game, with everything that it had played and more."""
    same_game = slot_of(later) == slot_of(game) and (
        game.mode is Mode.DAILY or later.tag == game.tag
    )
    return (
        same_game
        and game.under_way
        and (later.position.won or _begins(later.line, game.line))
        and _has_all_of(later, game)
        and (later.outcome is not None or not _includes(game, later))
    )


def _includes(game: Game, earlier: Game) -> bool:
    """Whether `earlier` has nothing to add."""
    return (
        (game.under_way or game.tag == earlier.tag)
        and game.restarts >= earlier.restarts
        and game.hints >= earlier.hints
        and _has_all_of(game, earlier)
    )


def _has_all_of(game: Game, other: Game) -> bool:
    """Whether Undo and Redo reach the other's position, and all that it had before a Restart."""
    if game.moves < other.moves or game.undos < other.undos:
        return False
    if not tells_all_of(game.opening, other.opening):
        return False
    lines = [history.whole_line for history in (game.history, *game.before_restarts)]
    wanted = [history.line for history in (other.history, *other.before_restarts)]
    return all(any(_begins(line, start) for line in lines) for start in wanted)


def _begins(line: Line, start: Line) -> bool:
    return line[: len(start)] == start


def _is_overtaken(game: Game, ours: list[Game]) -> bool:
    """Whether it is a daily that can no longer count, because a later one has been begun."""
    begun = [other.date for other in ours if other.mode is Mode.DAILY and other.moves]
    return game.mode is Mode.DAILY and any(day and game.date and day > game.date for day in begun)


def _with_help_of(earlier: Game, game: Game) -> Game:
    """Help that was had in either copy counts."""
    hinted = tuple(dict.fromkeys((*game.hinted, *earlier.hinted)))
    coached, catching_up = game.coached or earlier.coached, game.catching_up or earlier.catching_up
    return replace(game, hinted=hinted, coached=coached, catching_up=catching_up)
