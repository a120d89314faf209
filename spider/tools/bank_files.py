"""A bank's folder: reading it, checking it and adding to it."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from spider.deal_ids import DealId, parse_deal_id
from spider.errors import BadInput, SpiderError
from spider.moves import Line, format_line, parse_line
from spider.play.bank import SUITS_OF, part_for, rows
from spider.position import replay


class Entry(NamedTuple):
    part: str
    row: int  # in the part's file, from 1
    deal: DealId
    line: Line


def refuse(fault: str) -> None:
    raise BadInput(fault)


def read_entries(folder: Path, on_fault: Callable[[str], None] = refuse) -> Iterator[Entry]:
    """Every row that is well formed and in its right file. The lines are not replayed."""
    if not any(_path(folder, part).is_file() for part in SUITS_OF):
        raise BadInput(f"{folder} holds no bank: it has no 1s.txt, 2s.txt, 4s.txt or daily.txt")
    for part in SUITS_OF:
        for row, text in enumerate(read_part(folder, part).splitlines(), 1):
            try:
                for name, line in rows(text):
                    deal = parse_deal_id(name)
                    if part_for(deal) != part or str(deal) != name:
                        raise BadInput(f"{name} does not belong in this file")
                    yield Entry(part, row, deal, parse_line(line))
            except BadInput as problem:
                on_fault(fault_at(folder, part, row, problem))


def sound_entries(folder: Path, on_fault: Callable[[str], None] = refuse) -> Iterator[Entry]:
    """Every row whose line wins under the rules, and whose cards no earlier row has."""
    openings = set()
    for entry in read_entries(folder, on_fault):
        opening = entry.deal.opening()
        try:
            if opening in openings:
                raise SpiderError(f"{entry.deal} is in the bank twice")
            openings.add(opening)
            if not replay(opening, entry.line).won:
                raise SpiderError(f"the line for {entry.deal} does not win")
        except SpiderError as problem:
            on_fault(fault_at(folder, entry.part, entry.row, problem))
        else:
            yield entry


def create(folder: Path) -> None:
    """Make whichever of the folder and its files are missing."""
    folder.mkdir(parents=True, exist_ok=True)
    for part in SUITS_OF:
        if not _path(folder, part).exists():
            _path(folder, part).touch()


def store(folder: Path, part: str, wins: Iterable[tuple[DealId, Line]]) -> int:
    """Keep the lines that are new or shorter, and count them.

    No row ever moves and new ones go last, because the order of the dailies is their schedule.
    """
    lines, kept = dict(rows(read_part(folder, part))), 0
    for deal, line in wins:
        if str(deal) not in lines or len(line) < len(lines[str(deal)].split()):
            lines[str(deal)] = format_line(line)
            kept += 1
    if kept:
        write_part(folder, part, lines)
    return kept


def write_part(folder: Path, part: str, texts: Mapping[str, str]) -> None:
    """Written aside and then renamed, so that being killed leaves a whole file."""
    draft = folder / f".{part}.{os.getpid()}.tmp"
    try:
        draft.write_bytes("".join(f"{deal} {text}\n" for deal, text in texts.items()).encode())
        draft.replace(_path(folder, part))
    finally:
        draft.unlink(missing_ok=True)


def _path(folder: Path, part: str) -> Path:
    return folder / f"{part}.txt"


def read_part(folder: Path, part: str) -> str:
    path = _path(folder, part)
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def fault_at(folder: Path, part: str, row: int, problem: SpiderError) -> str:
    return f"{_path(folder, part)}, row {row}: {problem}"
