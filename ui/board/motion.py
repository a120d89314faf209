"""What must happen to the card elements to get from one scene to the next."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from spider.cards import KING, Card
from spider.moves import COLUMNS, Shift
from ui.board.folding import fan
from ui.board.layout import Point
from ui.board.scene import CardView, Scene

Cell: TypeAlias = tuple[int, int]  # column and row

_DEAL_STAGGER = 0.022
_OPENING_SECONDS = 0.32
_RUN_STAGGER = 0.028


class OffBoard(Enum):
    """A place off the board that cards fly from and to."""

    STOCK = auto()
    FOUNDATION = auto()


Path: TypeAlias = tuple[Point | OffBoard, ...]


class Placement(NamedTuple):
    cell: Cell
    view: CardView
    was: Cell | None  # the element to use, or None for a new one
    path: Path = ()  # where it comes from; with none, it is just there
    restack: bool = True  # goes on top of the other cards of its layer
    flips: bool = False
    delay: float = 0


class Departure(NamedTuple):
    was: Cell
    path: Path = ()  # with none, it vanishes
    delay: float = 0


class Changes(NamedTuple):
    placements: list[Placement]
    departures: list[Departure]


def changes(before: Scene | None, after: Scene) -> Changes:
    if before is None or before.layout.across != after.layout.across or before.deal != after.deal:
        return _afresh(before, after)

    old_table, new_table = before.stage.table, after.stage.table
    dealt = old_table.deals_left - new_table.deals_left
    finished = len(new_table.finished) - len(old_table.finished)
    detours = _detours(before, after)
    placements: list[Placement] = []
    leaving: list[Cell] = []
    arriving: list[Cell] = []
    relifted = {scene.lift.grip.column for scene in (before, after) if scene.lift}
    if before.lift and after.lift and before.lift.grip == after.lift.grip:
        relifted = set()
    for column in range(COLUMNS):
        old, new = before.columns[column].cards, after.columns[column].cards
        if old is new and column not in relifted and not detours:
            continue
        kept = _rows_in_common(old, new)
        stirred = column in relifted or detours
        rows = [row for row in range(kept) if stirred or old[row] != new[row]]
        placements += filter(None, (_stay(before, after, (column, row), detours) for row in rows))
        leaving += ((column, row) for row in range(kept, len(old)))
        arriving += ((column, row) for row in range(kept, len(new)))

    for cell in arriving:
        view = _view(after, cell)
        twins = (old for old in leaving if _view(before, old).card == view.card)
        if not dealt and (was := next(twins, None)):
            leaving.remove(was)
            placements.append(Placement(cell, view, was, _set_off(before, was, detours)))
        elif dealt > 0:
            delay = cell[0] * _DEAL_STAGGER
            placements.append(Placement(cell, view, None, (OffBoard.STOCK,), delay=delay))
        else:
            placements.append(Placement(cell, view, None, (OffBoard.FOUNDATION,) * (finished < 0)))

    if finished > 0:
        return Changes(placements, _runs_leaving(before, leaving, detours, dealt))
    if dealt < 0:
        departures = [Departure(c, (_seen_at(before, c), OffBoard.STOCK)) for c in leaving]
        return Changes(placements, departures)
    return Changes(placements, [Departure(cell) for cell in leaving])


def _afresh(before: Scene | None, after: Scene) -> Changes:
    path = (OffBoard.STOCK,) if before is not None and before.deal != after.deal else ()
    cells = [
        (column, row)
        for column, views in enumerate(after.columns)
        for row in range(len(views.cards))
    ]
    placements = [
        Placement(cell, _view(after, cell), None, path, delay=_OPENING_SECONDS * turn / len(cells))
        for turn, cell in enumerate(sorted(cells, key=lambda cell: cell[::-1]))
    ]
    departures = [
        Departure((column, row))
        for column, views in enumerate(before.columns if before else ())
        for row in range(len(views.cards))
    ]
    return Changes(placements, departures)


def _rows_in_common(old: tuple[CardView, ...], new: tuple[CardView, ...]) -> int:
    for row, (one, other) in enumerate(zip(old, new, strict=False)):
        if one.card and other.card and one.card != other.card:
            return row
    return min(len(old), len(new))


def _stay(before: Scene, after: Scene, cell: Cell, detours: dict[Cell, Path]) -> Placement | None:
    old, new = _view(before, cell), _view(after, cell)
    restack = before.is_lifted(*cell) != after.is_lifted(*cell) or cell in detours
    if old == new and not restack:
        return None
    put_back = before.is_lifted(*cell) and not after.is_lifted(*cell)
    path = _set_off(before, cell, detours) if put_back or cell in detours else ()
    return Placement(cell, new, cell, path, restack, flips=not old.card and bool(new.card))


def _runs_leaving(
    before: Scene, leaving: list[Cell], detours: dict[Cell, Path], dealt: int
) -> list[Departure]:
    """Cards that completed a run join it first, and then all fly off from the ace up."""
    cards: dict[Cell, Card] = {c: card for c in leaving if (card := _view(before, c).card)}
    king = next((cell for cell, card in cards.items() if card.rank == KING), None)
    departures = [Departure(cell) for cell in leaving if cell not in cards]
    for cell, card in sorted(cards.items(), key=lambda item: -item[1].rank):
        path = _set_off(before, cell, detours)
        gathered = path[-1]
        if king and not dealt and len(cards) == KING:
            head = _view(before, king).place
            gathered = Point(head.x, head.y + (KING - card.rank) * before.layout.tight_step)
        departures.append(
            Departure(cell, (*path, gathered, OffBoard.FOUNDATION), (card.rank - 1) * _RUN_STAGGER)
        )
    return departures


def _detours(before: Scene, after: Scene) -> dict[Cell, Path]:
    """For a move in steps, where each card that it touches lies after every step but the last."""
    route = after.stage.route
    if len(route) < 2 or before.stage.table == after.stage.table:
        return {}
    piles = [
        [(column, row) for row in range(len(views.cards))]
        for column, views in enumerate(before.columns)
    ]
    stops: list[dict[Cell, Point]] = []
    touched: set[Cell] = set()
    for step in route:
        if not isinstance(step.move, Shift):
            return {}
        source, count = piles[step.move.source], step.move.count
        touched.update(source[-count:])
        piles[step.move.target] += source[-count:]
        del source[-count:]
        stops.append(
            {
                cell: Point(after.layout.left(index), top)
                for index, column in enumerate(step.position.table.columns)
                for cell, top in zip(piles[index], fan(column, after.layout).tops, strict=False)
            }
        )
    return {cell: tuple(stop[cell] for stop in stops[:-1] if cell in stop) for cell in touched}


def _set_off(before: Scene, cell: Cell, detours: dict[Cell, Path]) -> Path:
    if cell in detours:
        return (_view(before, cell).place, *detours[cell])
    return (_seen_at(before, cell),)


def _seen_at(scene: Scene, cell: Cell) -> Point:
    place = _view(scene, cell).place
    if scene.lift and scene.is_lifted(*cell):
        return Point(place.x + scene.lift.offset.x, place.y + scene.lift.offset.y)
    return place


def _view(scene: Scene, cell: Cell) -> CardView:
    return scene.columns[cell[0]].cards[cell[1]]
