"""Following a game in another app: being told its cards, and putting a wrong one right.

The player's word is kept in the game's opening, so that Undo and Restart forget none of it.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from spider.cards import KING, Card
from spider.errors import BadInput
from spider.formats.counting import out_of_suit
from spider.moves import COLUMNS, Line, Shift
from spider.partial import AnyPosition, CardNeeded, PartialPosition, Spot, piles_of, walk_any
from spider.play.game import Game, Outcome
from spider.play.history import History
from spider.position import IllegalMove
from spider.text import _, conventions


def question_in(game: Game) -> CardNeeded | None:
    """The card that the game waits for."""
    try:
        list(walk_any(game.position, game.pending))
    except CardNeeded as needed:
        return needed
    return None


def answer(game: Game, card: Card) -> Game:
    """The pending action is played, unless it shows yet another unknown card."""
    needed = question_in(game)
    return retell(game, {needed.spot: card}) if needed else game


def take_back_answer(game: Game) -> Game:
    """In the middle of a deal, ask again for the card before."""
    needed = question_in(game)
    if not (needed and needed.dealt and needed.column):
        return game
    return retell(game, {needed.spot._replace(row=needed.column - 1): None})


def retell(game: Game, cards: Mapping[Spot, Card | None]) -> Game:
    """The game with these cards in its opening, and as much of its history as is still legal."""
    if game.told is None or game.outcome:
        return game
    told = game.told.with_cards(cards)
    check_cards(told)
    opening = told.settled()
    history = _still_legal(opening, game.history)
    earlier = (_still_legal(opening, each) for each in game.before_restarts)
    retold = replace(
        game,
        told=told,
        history=history,
        before_restarts=tuple(each for each in earlier if not each.position.won),
        pending=(),
        outcome=Outcome.WON if history.position.won else None,
    )
    if history.line == game.line:
        with suppress(IllegalMove):
            return retold.play(game.pending)
    return retold


def check_cards(told: PartialPosition) -> None:
    if surplus := told.surplus:
        if wrong_suit := suit_problem(surplus[0], told.table.pack):
            raise BadInput(wrong_suit)
        raise BadInput(_("This card is there too often: {card}.", card=surplus[0].label))
    if any(column.movable == KING for column in told.table.columns):
        raise BadInput(_("A whole run from king to ace would have left the table."))


def suit_problem(card: Card, pack: str) -> str:
    """Empty if the game has cards of that suit."""
    if card.suit in pack:
        return ""
    return _("{problem}.", problem=conventions().capitalised(out_of_suit(card, pack)))


def origins(history: History) -> list[list[Spot]]:
    """For each card that is now in a column, where it lay in the opening."""
    opening = history.opening
    spots = [
        [Spot(pile, row) for row in range(len(cards))]
        for pile, cards in enumerate(piles_of(opening))
    ]
    for step in history.steps:
        if isinstance(move := step.move, Shift):
            spots[move.target] += spots[move.source][-move.count :]
            del spots[move.source][-move.count :]
        else:
            for column, spot in enumerate(spots.pop()):
                spots[column].append(spot)
        for column, _suit in step.finished:
            del spots[column][-KING:]
    return spots[:COLUMNS]


def _still_legal(opening: AnyPosition, history: History) -> History:
    lines: list[Line] = []
    position = opening
    for entry in history.entries:
        legal: Line = ()
        with suppress(IllegalMove, CardNeeded):
            for step in walk_any(position, (each.move for each in entry)):
                legal, position = (*legal, step.move), step.position
        lines += [legal] if legal else []
        if len(legal) < len(entry):
            break
    return History.of(opening, lines, min(history.cursor, len(lines)))
