"""Merging a backup into what is here: first as a list of the changes, then for good."""

from dataclasses import replace
from typing import NamedTuple

from spider.errors import SpiderError
from spider.play.backup import Backup
from spider.play.catching_up import add_late_days
from spider.play.exercises import add_to_workbook, read_workbook
from spider.play.game import Game, Mode
from spider.play.lessons import finish_lessons, finished_lessons
from spider.play.merging import Fate, MergedGame, merge_games
from spider.play.puzzle_diary import PuzzleDiary
from spider.play.results import LEVELS, RESET, Result, result_of
from spider.play.session import Session
from spider.play.settings import SETTINGS, Settings
from spider.play.slots import slot_of
from spider.text import _


class ImportChanges(NamedTuple):
    """What importing a backup would do."""

    results: list[Result]  # those that are new here, and count
    games: list[MergedGame]
    settings: list[str]  # the names of those that change
    deals: int  # met, helped or finished there, with no result that counts here
    reset_results: int  # how many a reset here has set aside. They come back only if asked for
    late_days: int  # how many are filled in
    history: int  # how many games join History
    exercises: int  # how many are new, or have moved on
    lessons: int
    puzzles: int  # how many dates are new, or have moved on

    @property
    def empty(self) -> bool:
        return not any(self)


def preview(session: Session, backup: Backup) -> ImportChanges:
    session.save()
    ledger, new = session.ledger, _new_results(session, backup)
    resets = {level: ledger.reset_at(level) for level in LEVELS}
    counted = [row for row in new if row.at > resets[row.level] and not row.flags & RESET]
    reset_results = {
        row.identity
        for level, since in _before_resets(session, backup).items()
        for row in (*ledger.results(level), *new)
        if row.level == level and since < row.at <= resets[level] and not row.flags & RESET
    }
    deals = len(new) - len(counted) + session.dealer.count_unmet(backup.deals)
    deals += session.foreknowledge.count_unknown(backup.foreknowledge)
    ours, theirs = SETTINGS.encode(session.settings), SETTINGS.encode(_settings(session, backup))
    settings = [name for name in ours if ours[name] != theirs[name]]
    history = len(session.archive.news_in(backup.history))
    late_days = len(backup.late_days - session.filled_days)
    games = _arrivals(session, backup, new)
    return ImportChanges(
        counted,
        games,
        settings,
        deals,
        len(reset_results),
        late_days,
        history,
        *_learning(session, backup),
        len(PuzzleDiary(session.vault, session.clock).news_in(backup.puzzles)),
    )


def import_backup(session: Session, backup: Backup, undo_resets: bool = False) -> ImportChanges:
    """Merge the backup in. If its results cannot be stored, nothing changes: `SpiderError`."""
    changes, new = preview(session, backup), _new_results(session, backup)
    settings, playing = _settings(session, backup), session.game
    if new and not session.ledger.add_if_room(new):
        raise SpiderError(
            _("The backup cannot be imported: storage is full or blocked. Nothing has changed.")
        )
    if undo_resets:
        for level, since in _before_resets(session, backup).items():
            session.ledger.count_after(level, since)
    add_late_days(session.vault, backup.late_days - session.filled_days)
    session.archive.merge(backup.history)
    add_to_workbook(session.vault, backup.workbook)
    if changes.lessons:
        finish_lessons(session.vault, backup.lessons)
    PuzzleDiary(session.vault, session.clock).merge(backup.puzzles)
    to_show = None
    for fate, source, game in changes.games:
        session.slots.save(game)
        was_in_play = fate is Fate.SET_ASIDE and slot_of(source) == slot_of(playing)
        if was_in_play or (source is backup.last_played and not playing.under_way):
            to_show = game
    session.dealer.merge(backup.deals)
    session.foreknowledge.merge(backup.foreknowledge)
    for game in backup.games:  # version 1 kept the help had on an unbegun deal only in its game
        session.foreknowledge.learn_from(game)
    session.change_settings(**SETTINGS.encode(settings))
    if to_show:
        session.slots.mark_played(slot_of(to_show))
    if to_show or session.slots.settled(playing) is None:
        session.reopen()
    session.catch_up()
    return changes


def _learning(session: Session, backup: Backup) -> tuple[int, int]:
    """How many exercises and lessons would change."""
    ours = read_workbook(session.vault)
    joined = ours.joined(backup.workbook)
    exercises = len({*joined.waiting} - {*ours.waiting}) + len({*joined.solved} - {*ours.solved})
    return exercises, len({*backup.lessons} - {*finished_lessons(session.vault)})


def _new_results(session: Session, backup: Backup) -> list[Result]:
    known = {row.identity: row for level in LEVELS for row in session.ledger.results(level)}
    new = []
    for result in backup.results:
        ours = known.get(result.identity)
        if ours is None or _corrects(result, ours):
            known[result.identity] = result
            new.append(result)
    return new


def _corrects(theirs: Result, ours: Result) -> bool:
    """A result here is final, unless it is a loss in a game that had already been won there."""
    if ours.flags & RESET and theirs == ours._replace(flags=ours.flags ^ RESET):
        return True  # the same result, from before its device was reset
    return theirs.won and not ours.won and theirs.at < ours.at


def _arrivals(session: Session, backup: Backup, new: list[Result]) -> list[MergedGame]:
    ours, ending = session.slots.games(), {result.identity for result in new}
    under_way = {slot_of(game) for game in ours if game.under_way}

    def is_news(game: Game) -> bool:
        if game.under_way:
            return session.ledger.find(game) is None
        if game.mode is Mode.PRACTICE:
            return slot_of(game) in under_way
        return result_of(game).identity in ending

    return merge_games(ours, list(filter(is_news, backup.games)), ending)


def _before_resets(session: Session, backup: Backup) -> dict[int, int]:
    """For each level whose reset here hides some of the backup, the moment before all of that."""
    moments = {}
    for level in LEVELS:
        counted = [row.at for row in backup.results if row.level == level and not row.flags & RESET]
        if counted and min(counted) <= session.ledger.reset_at(level):
            moments[level] = min(counted) - 1
    return moments


def _settings(session: Session, backup: Backup) -> Settings:
    """The backup's, except that it cannot set the live coach on a game that is under way here."""
    at_risk = any(not game.coached for game in session.games_under_way)
    if at_risk and not session.settings.live_coach:
        return replace(backup.settings, live_coach=False)
    return backup.settings
