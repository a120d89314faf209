"""Moves and findings in words."""

from spider.moves import Deal, Move
from spider.solver.findings import Findings
from spider.table import Table
from ui.words import coach as words


def describe_move(table: Table, move: Move) -> str:
    if isinstance(move, Deal):
        return words.DEAL
    parents = table.columns[move.target].up
    return (words.ONTO_CARD if parents else words.INTO_GAP).format(
        card=table.columns[move.source].up[-move.count].label,
        source=move.source + 1,
        parent=parents[-1].label if parents else "",
        target=move.target + 1,
    )


def summarise(found: Findings, won: bool) -> tuple[str, str]:
    """A review's headline, and the sentence under it."""
    if won:
        return words.ALWAYS_WINNABLE, words.ALWAYS_WINNABLE_NOTE
    if found.winnable == found.moves:
        return words.STILL_WINNABLE, words.STILL_WINNABLE_NOTE
    if found.lost == 0:
        return words.LOST_FROM_THE_START, words.LOST_FROM_THE_START_NOTE
    if found.losing_move:
        return words.LOST_BY_MOVE.format(number=found.losing_move), words.CHANCES[found.chance]
    if found.winnable is None:
        note = words.LOST_BY.format(number=found.lost) if found.lost else words.NEVER_PROVED_LOST
        return words.NO_WIN_KNOWN, note
    if found.lost:
        headline = words.LOST_WITHIN.format(first=found.winnable + 1, last=found.lost)
        return headline, words.LOST_WITHIN_NOTE
    if found.winnable == 0:
        return words.WINNABLE_AT_THE_START, words.NEVER_PROVED_LOST
    return words.WINNABLE_UNTIL.format(found.winnable), words.NEVER_PROVED_LOST
