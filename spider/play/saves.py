"""A game as a document: its deal and its moves, replayed in full before it is believed."""

import datetime

from spider.deal_ids import parse_deal_id
from spider.formats import from_deal_file, to_deal_file
from spider.moves import parse_line
from spider.play.documents import Fields, Format, bad_field, field, one_of, optional, whole
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History

TAGS = 1 << 16
_LONGEST_MILLISECONDS = 10**12


def _encode(game: Game) -> Fields:
    history = game.history
    return {
        "mode": game.mode,
        "deal": game.deal_id and str(game.deal_id),
        "table": None if game.deal_id else to_deal_file(history.opening),
        "date": game.date and game.date.isoformat(),
        "tag": game.tag,
        "entries": ",".join(history.notations),
        "cursor": history.cursor,
        "moves": game.moves,
        "undos": game.undos,
        "restarts": game.restarts,
        "hinted": " ".join(game.hinted),
        "coached": game.coached,
        "milliseconds": round(game.seconds * 1000),
        "outcome": game.outcome,
    }


def _decode(fields: Fields) -> Game:
    mode = one_of(fields, "mode", tuple(Mode))
    if mode is Mode.PRACTICE and fields.get("deal") is None:
        deal_id, opening = None, from_deal_file(field(fields, "table", dict))
    else:
        deal_id = parse_deal_id(field(fields, "deal", str))
        opening = deal_id.opening()
    entries = field(fields, "entries", str)
    lines = [parse_line(entry) for entry in entries.split(",")] if entries else []
    if not all(lines):
        raise bad_field("entries")
    history = History.of(opening, lines, whole(fields, "cursor", most=len(lines)))
    outcomes = (Outcome.WON,) if history.position.won else (None, Outcome.LOST)
    return Game(
        history,
        mode,
        deal_id,
        _decode_date(fields, mode),
        tag=whole(fields, "tag", most=TAGS - 1),
        moves=whole(fields, "moves"),
        undos=whole(fields, "undos"),
        restarts=whole(fields, "restarts"),
        hinted=tuple(field(fields, "hinted", str).split()),
        coached=field(fields, "coached", bool),
        seconds=whole(fields, "milliseconds", most=_LONGEST_MILLISECONDS) / 1000,
        outcome=one_of(fields, "outcome", outcomes),
    )


def _decode_date(fields: Fields, mode: Mode) -> datetime.date | None:
    text = optional(fields, "date", str)
    if text is None and mode is not Mode.DAILY:
        return None
    try:
        return datetime.date.fromisoformat(text or "")
    except ValueError:
        raise bad_field("date") from None


GAME = Format("game", _encode, _decode)
