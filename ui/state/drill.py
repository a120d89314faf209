"""A table that is played on the real board, but is no game: nothing of it is saved or recorded."""

from dataclasses import replace

from spider.moves import Line
from spider.play.game import Game
from spider.play.history import History
from spider.position import Position
from ui.board.stage import Stage
from ui.state.cover import Panel
from ui.state.events import Event


class Drill(Panel):
    """While one is open, `Play` sends it the player's moves in place of the session.

    Its view is a strip by the controls, which stay.
    """

    hints = False  # whether it has a use for the Hint button
    over = False  # then it takes no more moves, though Undo and Restart still work

    def __init__(self, start: Position) -> None:
        self.game = Game(History(start))

    def stage(self) -> Stage:
        return Stage(self.game.position.table)

    def follow(self, event: Event) -> None:
        """The player has acted, and the page has said so."""

    def hint(self) -> None:
        """The Hint button was pressed."""

    def play(self, line: Line) -> bool:
        return self._become(self.game.play(line))

    def replace_last(self, line: Line, counted: int) -> bool:
        return self._become(self.game.replace_last(line, counted))

    def undo(self) -> bool:
        return self._become(self.game.undo())

    def redo(self) -> bool:
        return self._become(self.game.redo())

    def restart(self) -> bool:
        return self._become(self.game.restart())

    def _become(self, game: Game) -> bool:
        self.game = replace(game, outcome=None)  # a drill that is won can still be undone
        return True
