"""The arrow on show: the move that a hint, a plan or the coach suggests."""

from collections.abc import Iterable

from spider.moves import Move, Shift
from ui.board.speech import describe_shift
from ui.kit.widgets import Offer
from ui.state.cover import Cover
from ui.state.play import Play
from ui.state.status import Status


class Suggestion:
    def __init__(self, play: Play, status: Status, cover: Cover) -> None:
        self._play, self._status = play, status
        self.move: Move | None = None
        play.listen_to_board(lambda _event: self.hide())
        status.refusals.listen(self.hide)
        cover.panel_changes.listen(lambda _panel: self.hide())

    def show(self, move: Move, text: str, *offers: Offer, notes: Iterable[str] = ()) -> None:
        self.move = move
        spoken = describe_shift(self._play.table, move) if isinstance(move, Shift) else ""
        self._status.say(text, *offers, spoken=spoken, notes=notes)

    def hide(self) -> None:
        self.move = None
