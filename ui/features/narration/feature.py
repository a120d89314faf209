"""Each event in words."""

from spider.text import _, ngettext
from ui.board.speech import describe_steps, describe_tops
from ui.state.events import (
    ChangedElsewhere,
    Ended,
    Event,
    GameOpened,
    Moved,
    Moving,
    Restarted,
    Undone,
)
from ui.state.play import Play
from ui.state.status import Status


class Narration:
    """Every event replaces what was said of the position before."""

    def __init__(self, play: Play, status: Status) -> None:
        self._play, self._status = play, status
        play.listen_to_board(self._tell)

    def _tell(self, event: Event) -> None:
        game, table, status = self._play.game, self._play.table, self._status
        match event:
            case GameOpened(previous=None):
                pass  # what the link that opened the page had to say still holds
            case GameOpened() | Ended() | Moved(how=Moving.FINISHED):
                status.clear()
            case Moved(before, steps):
                text = (
                    ngettext("Moved in {n} step.", "Moved in {n} steps.", len(steps))
                    if len(steps) > 1
                    else ""
                )
                status.say(text, spoken=describe_steps(before, steps))
            case Undone(took_back_restart=True):
                status.say(_("Your game is back as it was."), spoken=describe_tops(table))
            case Undone():
                status.say("", spoken=" ".join((_("Undone."), describe_tops(table))))
            case Restarted():
                status.say(
                    _("Back at the start. Undo takes the Restart back."),
                    spoken=describe_tops(table),
                )
            case ChangedElsewhere(previous):
                new_day = (
                    previous.is_overdue(self._play.session.today) and game.date != previous.date
                )
                status.say(
                    _("It is a new day, with a new daily.")
                    if new_day
                    else _("This game moved on in another tab.")
                )
