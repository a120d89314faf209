"""How the player stands with the daily, for its button."""

from spider.play.results import DAILY_LEVEL
from ui.state.cover import Cover
from ui.state.display import DailyStanding
from ui.state.play import Play


class DailyWatch:
    """The page is described after every event, so the records are read only on a change."""

    def __init__(self, play: Play, cover: Cover) -> None:
        self._session = play.session
        self._standing = DailyStanding()
        self._known_for: object = None
        cover.screen_changes.listen(self._forget)  # a dialog can reset the records

    def _forget(self) -> None:
        self._known_for = None

    def standing(self) -> DailyStanding:
        session = self._session
        results, game = session.ledger.results(DAILY_LEVEL), session.game
        state = (session.today, len(results), game.tag, game.under_way)
        if state != self._known_for:
            self._known_for = state
            streak = session.records(DAILY_LEVEL).streak
            self._standing = DailyStanding(session.daily_is_done, streak)
        return self._standing
