"""What is worth saying about a finished game, the most notable first."""

import datetime
from typing import NamedTuple

from spider.moves import Line
from spider.play.catching_up import trophies
from spider.play.game import Game, Mode, Outcome
from spider.play.records import Feat, feats_of, records_of
from spider.play.session import Session
from spider.text import _, clock_text, conventions, ngettext


class Remark(NamedTuple):
    icon: str
    text: str
    gold: bool = False  # shown as a medal, when it leads


class Remarks:
    """The records are read once: nothing after a result changes what it meant."""

    def __init__(self, session: Session, game: Game) -> None:
        self._game, self._classic = game, session.settings.classic_score
        self._feats: list[Feat] = []
        self._streak = 0  # that a win has made, or that a loss has ended
        self._first_win = False
        self._trophy = _trophy_of(session, game)
        result = session.ledger.find(game)
        results = session.ledger.counted(result.level) if result else []
        if result and result in results:
            before = records_of(results[: results.index(result)])
            self._feats, self._first_win = feats_of(result, results), not before.won
            if result.won:
                self._streak = session.records(result.level).streak
            elif game.mode is Mode.FREE:
                self._streak = before.streak

    def all(self, solver_line: Line | None) -> list[Remark]:
        """There is always one."""
        game = self._game
        if game.outcome is not Outcome.WON:
            return [self._on_a_loss()]
        best_score = Feat.BEST_CLASSIC_SCORE if self._classic else Feat.BEST_SCORE
        beat_solver = solver_line is not None and len(game.line) < len(solver_line)
        candidates = (
            # Translators: a past day of the calendar has now been won.
            (game.catching_up, Remark("daily", _("Day filled in"))),
            (self._first_win, Remark("trophy", self._first_win_text())),
            (Feat.BEST_TIME in self._feats, Remark("trophy", _("New best time"))),
            (best_score in self._feats, Remark("trophy", _("New best score"))),
            (self._streak > 1, Remark("flame", self._streak_text())),
            (Feat.LONGEST_STREAK in self._feats, Remark("trophy", _("New longest streak"))),
            # Translators: the solver is the program that found a win for this deal.
            (beat_solver, Remark("trophy", _("Fewer moves than our solver"))),
            # Translators: with no undo and no hint.
            (game.clean, Remark("check", _("Clean win"))),
        )
        earned = [remark for applies, remark in candidates if applies]
        if self._trophy:
            # Translators: {month} is a month and its year, such as "December 2026".
            text = _("{month}: the trophy is yours", month=conventions().month(self._trophy))
            earned.insert(0, Remark("trophy", text, gold=True))
        return earned or [Remark("check", _("Won in {time}", time=clock_text(game.seconds)))]

    def _first_win_text(self) -> str:
        if self._game.mode is Mode.DAILY:
            return _("Your first daily win")
        suits = self._game.suits
        return ngettext("Your first win with {n} suit", "Your first win with {n} suits", suits)

    def _streak_text(self) -> str:
        if self._game.mode is Mode.DAILY:
            return ngettext("{n}-day streak", "{n}-day streak", self._streak)
        return ngettext("{n} win in a row", "{n} wins in a row", self._streak)

    def _on_a_loss(self) -> Remark:
        score = self._game.score
        if self._streak > 1:
            text = ngettext(
                "Your streak ends at {n} win", "Your streak ends at {n} wins", self._streak
            )
            return Remark("flame", text)
        if score.runs:
            text = ngettext("You finished {n} run of 8", "You finished {n} runs of 8", score.runs)
            return Remark("flag", text)
        hidden = self._game.position.table.face_down
        if hidden:
            text = ngettext("{n} card stayed face down", "{n} cards stayed face down", hidden)
            return Remark("flag", text)
        return Remark("flag", _("No run was finished"))


def _trophy_of(session: Session, game: Game) -> datetime.date | None:
    """The month of the day that the game was played for, if it has every day filled."""
    if game.date is None or not (game.mode is Mode.DAILY or game.catching_up):
        return None
    month = game.date.replace(day=1)
    return month if month in trophies(session.filled_days) else None
