"""A game as a document: its deal and its moves, replayed in full before it is believed."""

import datetime
from collections.abc import Iterator

from spider.deal_ids import parse_deal_id
from spider.moves import format_line, parse_line
from spider.partial import AnyPosition, PartialPosition
from spider.play.documents import Fields, Format, bad_field, field, list_of, one_of, optional, whole
from spider.play.game import RESTARTS_KEPT, TAGS, Game, Mode, Outcome
from spider.play.history import History

_LONGEST_MILLISECONDS = 10**12
_LAST_MOMENT = 1 << 40


def _encode(game: Game) -> Fields:
    return {
        "mode": game.mode,
        "deal": game.deal_id and str(game.deal_id),
        "table": None if game.deal_id else _encode_table(game.told or game.opening),
        "deal_on_empty": game.deal_on_empty,
        "date": game.date and game.date.isoformat(),
        "tag": game.tag,
        **_encode_history(game.history),
        "before_restarts": list(map(_encode_history, game.before_restarts)),
        "moves": game.moves,
        "deals": game.deals,
        "undos": game.undos,
        "restarts": game.restarts,
        "hinted": " ".join(game.hinted),
        "coached": game.coached,
        "milliseconds": round(game.seconds * 1000),
        "played_at": game.played_at,
        "outcome": game.outcome,
        "catching_up": game.catching_up,
        **({"followed": True, "pending": format_line(game.pending)} if game.told else {}),
    }


def _encode_table(opening: AnyPosition) -> object:
    from spider.formats import to_deal_file  # here, since most games are of a numbered deal

    return to_deal_file(opening)


def _encode_history(history: History) -> Fields:
    return {"entries": ",".join(history.notations), "cursor": history.cursor}


def _decode(fields: Fields) -> Game:
    mode = one_of(fields, "mode", tuple(Mode))
    house_rule = one_of(fields, "deal_on_empty", (False, mode is not Mode.DAILY))
    told = None
    if mode is Mode.PRACTICE and fields.get("deal") is None:
        from spider.formats import from_any_deal_file

        deal_id, opening = None, from_any_deal_file(field(fields, "table", dict))
        if optional(fields, "followed", bool) or isinstance(opening, PartialPosition):
            told = PartialPosition(opening.table, opening.hidden, opening.stock)
            told = told.with_deal_on_empty(house_rule)
            opening = told.settled()
    else:
        deal_id = parse_deal_id(field(fields, "deal", str))
        opening = deal_id.opening()
    moves, restarts = whole(fields, "moves"), whole(fields, "restarts")
    restarted = list_of(fields, "before_restarts", dict)
    if len(restarted) > min(restarts, RESTARTS_KEPT):
        raise bad_field("before_restarts")
    history, *before_restarts = _decode_histories(
        opening.with_deal_on_empty(house_rule), [fields, *restarted]
    )
    if any(earlier.position.won for earlier in before_restarts):
        raise bad_field("before_restarts")
    outcomes = (Outcome.WON,) if history.position.won else (None, Outcome.LOST)
    game = Game(
        history,
        mode,
        deal_id,
        decode_date(fields, mode),
        tag=whole(fields, "tag", most=TAGS - 1),
        moves=moves,
        undos=whole(fields, "undos"),
        restarts=restarts,
        hinted=tuple(field(fields, "hinted", str).split()),
        coached=field(fields, "coached", bool),
        seconds=whole(fields, "milliseconds", most=_LONGEST_MILLISECONDS) / 1000,
        outcome=one_of(fields, "outcome", outcomes),
        deals=whole(fields, "deals", most=moves),
        before_restarts=tuple(before_restarts),
        played_at=whole(fields, "played_at", least=-_LAST_MOMENT, most=_LAST_MOMENT),
        catching_up=decode_catching_up(fields),
        told=told,
    )
    pending = parse_line(optional(fields, "pending", str) or "")
    if (game := game.play(pending)).pending != pending:
        raise bad_field("pending")
    return game


def _decode_histories(opening: AnyPosition, documents: list[Fields]) -> Iterator[History]:
    replayed: dict[str, History] = {}  # a Restart leaves two histories of the same moves
    for document in documents:
        entries = field(document, "entries", str)
        if entries not in replayed:
            lines = [parse_line(entry) for entry in entries.split(",")] if entries else []
            if not all(lines):
                raise bad_field("entries")
            replayed[entries] = History.of(opening, lines, 0)
        history = replayed[entries]
        yield history.at(whole(document, "cursor", most=len(history.entries)))


def decode_date(fields: Fields, mode: Mode) -> datetime.date | None:
    undated = fields.get("date") is None and mode is not Mode.DAILY
    return None if undated else decode_day(fields, "date")


def decode_catching_up(fields: Fields) -> bool:
    possible = fields.get("mode") == Mode.PRACTICE and fields.get("date") is not None
    return "catching_up" in fields and one_of(fields, "catching_up", (False, possible))


def decode_day(fields: Fields, name: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(field(fields, name, str))
    except ValueError:
        raise bad_field(name) from None


def _from_version_1(fields: Fields) -> Fields:
    """It counted no deals, and kept a restarted line only as moves to redo."""
    entries = field(fields, "entries", str)
    just_restarted = entries and whole(fields, "restarts") and not whole(fields, "cursor")
    whole_line = {"entries": entries, "cursor": entries.count(",") + 1}
    return fields | {
        "deal_on_empty": False,
        "before_restarts": [whole_line] if just_restarted else [],
        "deals": min(entries.count("D"), whole(fields, "moves")),
        "played_at": 0,
    }


GAME = Format("game", _encode, _decode, (_from_version_1,))
