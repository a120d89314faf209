"""A file of everything that is stored, and merging one into a session."""

import json
from dataclasses import replace
from typing import NamedTuple

from spider.errors import BadInput, SpiderError
from spider.formats.decoding import to_text
from spider.play.dealer import DEALS, Deals
from spider.play.documents import Fields, Format, bad_field, field, list_of, parse_json
from spider.play.game import Game, Mode
from spider.play.results import LEVELS, PAGE, Result, is_plausible, pack, result_of, unpack
from spider.play.saves import GAME
from spider.play.session import Session
from spider.play.settings import SETTINGS, Settings
from spider.play.slots import slot_of
from spider.text import _

LARGEST_BACKUP = 10_000_000  # bytes
_MOST_NOTATION = 400_000  # characters of moves in all the games: they are replayed to check them


class Backup(NamedTuple):
    settings: Settings
    games: list[Game]
    last_played: str
    results: list[Result]
    deals: Deals


class Changes(NamedTuple):
    """What importing a backup would do."""

    results: list[Result]  # those that are new here
    games: list[Game]  # those that would take their slots
    left_out: list[Game]  # under way in the backup, but their slots hold games under way here
    settings: bool

    @property
    def empty(self) -> bool:
        return not (self.results or self.games or self.settings)


def _encode(backup: Backup) -> Fields:
    return {
        "settings": SETTINGS.wrap(backup.settings),
        "games": [GAME.wrap(game) for game in backup.games],
        "last_played": backup.last_played,
        "deals": DEALS.wrap(backup.deals),
        "results": PAGE.wrap(pack(backup.results)),
    }


def _decode(fields: Fields) -> Backup:
    documents = list_of(fields, "games", dict)
    if sum(len(str(document.get("entries"))) for document in documents) > _MOST_NOTATION:
        raise bad_field("games")
    games = list(map(GAME.unwrap, documents))
    if len(set(map(slot_of, games))) < len(games):
        raise bad_field("games")
    results = list(unpack(PAGE.unwrap(field(fields, "results", dict))))
    if not all(map(is_plausible, results)):
        raise bad_field("results")
    return Backup(
        SETTINGS.unwrap(field(fields, "settings", dict)),
        games,
        field(fields, "last_played", str),
        results,
        DEALS.unwrap(field(fields, "deals", dict)),
    )


BACKUP = Format("spider-backup", _encode, _decode)


def write_backup(session: Session) -> str:
    """Everything, including whatever storage has refused to take."""
    session.save()
    results = [result for level in LEVELS for result in session.ledger.results(level)]
    games, last = session.slots.games(), slot_of(session.game)
    backup = Backup(session.settings, games, last, results, session.dealer.deals)
    return json.dumps(BACKUP.wrap(backup), indent=1) + "\n"


def read_backup(data: bytes) -> Backup:
    """Check the whole file. `BadInput` says why it is refused."""
    try:
        return BACKUP.unwrap(_document(data))
    except SpiderError as problem:
        raise BadInput(
            _(
                "This file cannot be imported: {problem}. Nothing has changed.",
                problem=str(problem).rstrip("."),
            )
        ) from None


def _document(data: bytes) -> object:
    if len(data) > LARGEST_BACKUP:
        raise BadInput(_("it is larger than 10 MB, and a backup never is"))
    # Editors and mail programs change the encoding and the spaces. Neither carries any meaning.
    text = to_text(data).replace("\xa0", " ")
    text = text.strip("\ufeff\0\x1a \t\r\n")
    if not text:
        raise BadInput(_("it is empty"))
    if text.startswith(("{", "[")):
        document = parse_json(text)
        if isinstance(document, dict) and document.get("format") == BACKUP.name:
            return document
    raise BadInput(
        _("it is cut off or garbled")
        if f'"{BACKUP.name}"' in text
        else _("it is not a Spider backup")
    )


def preview(session: Session, backup: Backup) -> Changes:
    session.save()
    known = {row.identity: row for level in LEVELS for row in session.ledger.results(level)}
    results = []
    for result in backup.results:
        ours = known.get(result.identity)
        # A result here is final, unless it is a loss in a game that had already been won there.
        if ours is None or (result.won and not ours.won and result.at < ours.at):
            known[result.identity] = result
            results.append(result)
    incoming = {result.identity for result in results}
    games, left_out = [], []
    for game in backup.games:
        if _is_stale(session, game):
            continue
        held = session.slots.load(slot_of(game))
        ended_there = (
            held and held.mode is not Mode.PRACTICE and result_of(held).identity in incoming
        )
        if held is None or (ended_there and held.under_way) or _supersedes(game, held):
            games.append(game)
        elif game.under_way and game.tag != held.tag:
            left_out.append(game)
    return Changes(results, games, left_out, _settings(session, backup) != session.settings)


def import_backup(session: Session, backup: Backup) -> Changes:
    """Merge the backup in. If its results cannot be stored, nothing changes: `SpiderError`."""
    changes, playing = preview(session, backup), session.game.under_way
    if changes.results and not session.ledger.add_if_room(changes.results):
        raise SpiderError(
            _("The backup cannot be imported: storage is full or blocked. Nothing has changed.")
        )
    games = preview(session, backup).games  # again, now that the results are in
    for game in games:
        session.slots.save(game)
        if not playing and slot_of(game) == backup.last_played:
            session.slots.mark_played(backup.last_played)
    session.dealer.merge(backup.deals)
    session.change_settings(**SETTINGS.encode(_settings(session, backup)))
    if (games and not playing) or session.slots.settled(session.game) is None:
        session.reopen()
    session.catch_up()
    return changes


def _is_stale(session: Session, game: Game) -> bool:
    """Whether play on this device has already settled the game, or gone past it."""
    if game.mode is Mode.DAILY and game.date:
        if game.date < session.today and game.untouched:
            return True
        begun = [other.date for other in session.slots.dailies() if other.moves and other.date]
        if any(date > game.date for date in begun):
            return True
    if game.mode is Mode.FREE and game.deal_id and game.untouched:
        return session.ledger.has_finished(game.deal_id)
    return session.slots.settled(game) is not game


def _supersedes(theirs: Game, ours: Game) -> bool:
    """A game under way gives up its slot only to a later state of itself."""
    if theirs.tag == ours.tag and theirs.history.opening == ours.history.opening:
        return _progress(theirs) > _progress(ours)
    return ours.untouched or (theirs.under_way and not ours.under_way)


def _progress(game: Game) -> tuple[bool, int]:
    return game.outcome is not None, game.moves + game.undos + game.restarts + game.hints


def _settings(session: Session, backup: Backup) -> Settings:
    """The backup's, except that it cannot set the live coach on a game that is under way here."""
    game = session.game
    if game.under_way and not game.coached and not session.settings.live_coach:
        return replace(backup.settings, live_coach=False)
    return backup.settings
