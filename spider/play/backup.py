"""A file of everything that is stored."""

import datetime
import json
import re
from typing import NamedTuple

from spider.errors import BadInput, SpiderError
from spider.formats.decoding import to_text
from spider.play.archive import MOST_GAMES
from spider.play.catching_up import LATE_DAYS, late_days
from spider.play.dealer import DEALS, Deals
from spider.play.documents import Fields, Format, bad_field, field, list_of, parse_json
from spider.play.exercises import WORKBOOK, Workbook, read_workbook
from spider.play.foreknowledge import FOREKNOWLEDGE, Fingerprints
from spider.play.game import Game
from spider.play.lessons import LESSONS, finished_lessons
from spider.play.old_slots import old_slot_of
from spider.play.past_games import PAST_GAME, PastGame
from spider.play.puzzle_diary import PUZZLE_DAYS, PuzzleDays, PuzzleDiary
from spider.play.results import LEVELS, PAGE, RESET, Result, is_plausible, pack, unpack
from spider.play.saves import GAME
from spider.play.session import Session
from spider.play.settings import SETTINGS, Settings
from spider.play.slots import slot_of
from spider.text import _

LARGEST_BACKUP = 10_000_000  # bytes
# Games are replayed to check them, and compared with those that are here.
_MOST_GAMES, _MOST_GAME_CHARACTERS = 200, 600_000


class Backup(NamedTuple):
    settings: Settings
    games: list[Game]
    last_played: Game | None
    results: list[Result]
    late_days: frozenset[datetime.date]
    deals: Deals
    foreknowledge: Fingerprints
    history: list[PastGame]
    workbook: Workbook
    lessons: list[str]
    puzzles: PuzzleDays


def _encode(backup: Backup) -> Fields:
    return {
        "settings": SETTINGS.wrap(backup.settings),
        "games": [GAME.wrap(game) for game in backup.games],
        "last_played": slot_of(backup.last_played) if backup.last_played else "",
        "deals": DEALS.wrap(backup.deals),
        "foreknowledge": FOREKNOWLEDGE.wrap(backup.foreknowledge),
        "results": PAGE.wrap(pack(backup.results)),
        "late": LATE_DAYS.wrap(backup.late_days),
        "history": [PAST_GAME.wrap(past) for past in backup.history],
        "exercises": WORKBOOK.wrap(backup.workbook),
        "lessons": LESSONS.wrap(backup.lessons),
        "puzzles": PUZZLE_DAYS.wrap(backup.puzzles),
    }


def _decode(fields: Fields) -> Backup:
    documents = list_of(fields, "games", dict)
    if len(documents) > _MOST_GAMES or len(str(documents)) > _MOST_GAME_CHARACTERS:
        raise bad_field("games")
    games = list(map(GAME.unwrap, documents))
    if len(set(map(slot_of, games))) < len(games):
        raise bad_field("games")
    results = list(unpack(PAGE.unwrap(field(fields, "results", dict))))
    if not all(map(is_plausible, results)):
        raise bad_field("results")
    if len(history := list_of(fields, "history", dict)) > MOST_GAMES:
        raise bad_field("history")
    last = field(fields, "last_played", str)
    return Backup(
        SETTINGS.unwrap(field(fields, "settings", dict)),
        games,
        next((game for game in games if last in (slot_of(game), old_slot_of(game))), None),
        results,
        LATE_DAYS.unwrap(field(fields, "late", dict)),
        DEALS.unwrap(field(fields, "deals", dict)),
        FOREKNOWLEDGE.unwrap(field(fields, "foreknowledge", dict)),
        list(map(PAST_GAME.unwrap, history)),
        WORKBOOK.unwrap(field(fields, "exercises", dict)),
        LESSONS.unwrap(field(fields, "lessons", dict)),
        PUZZLE_DAYS.unwrap(field(fields, "puzzles", dict)),
    )


def _from_version_1(fields: Fields) -> Fields:
    return fields | {
        "foreknowledge": FOREKNOWLEDGE.wrap({}),
        "late": LATE_DAYS.wrap(frozenset()),
        "history": [],
        "exercises": WORKBOOK.wrap(Workbook()),
        "lessons": LESSONS.wrap([]),
        "puzzles": PUZZLE_DAYS.wrap({}),
    }


BACKUP = Format("spider-backup", _encode, _decode, (_from_version_1,))


def write_backup(session: Session) -> str:
    """Everything, including whatever storage has refused to take."""
    session.save()
    results = []
    for level in LEVELS:
        counted = set(session.ledger.counted(level))
        for result in session.ledger.results(level):
            results.append(
                result if result in counted else result._replace(flags=result.flags | RESET)
            )
    backup = Backup(
        session.settings,
        session.slots.games(),
        session.game,
        results,
        late_days(session.vault),
        session.dealer.deals,
        session.foreknowledge.fingerprints,
        list(session.archive.games())[:MOST_GAMES],
        read_workbook(session.vault),
        finished_lessons(session.vault),
        PuzzleDiary(session.vault, session.clock).days,
    )
    return json.dumps(BACKUP.wrap(backup), indent=1) + "\n"


def read_backup(data: bytes) -> Backup:
    """Check the whole file. `BadInput` says why it is refused."""
    try:
        return BACKUP.unwrap(_document(data))
    except SpiderError as problem:
        raise BadInput(
            # Translators: {problem} is a clause such as "it is empty", in which "it" is the file.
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
    fenced = re.split(r"(?m)^ *(?:```|~~~).*", text, maxsplit=2)  # as Markdown marks code
    text = fenced[1].strip() if len(fenced) > 1 else text
    if text.startswith(("{", "[")):
        document = parse_json(text)
        if isinstance(document, dict) and document.get("format") == BACKUP.name:
            return document
    raise BadInput(
        _("it is cut off or garbled")
        if f'"{BACKUP.name}"' in text
        else _("it is not a Spider backup")
    )
