"""The heads of the court figures. x = 0 is the middle of the face, and y is the card's own."""

from typing import NamedTuple

from ui.art.cards import JACK, KING, QUEEN
from ui.art.pips import sign
from ui.art.shapes import Shape, dot, joined, shape, symmetric


class Head(NamedTuple):
    """A shape for each colour, from the back to the front."""

    tresses: Shape  # hair behind the shoulders
    mane: Shape  # hair in front of them
    face: Shape
    locks: Shape  # hair over the face: a fringe or a beard
    hat: Shape
    gold: Shape
    pearls: Shape
    jewels: Shape
    strands: Shape  # lines in the hair


def head(rank: int, suit: str) -> Head:
    return {JACK: _jack, QUEEN: _queen, KING: _king}[rank](suit)


def features(rank: int, gaze: float) -> tuple[Shape, Shape, Shape, Shape]:
    """Cheeks, lips, lines and pupils, turned to the left for a gaze below zero."""
    brow = "M2.3 30.4 Q5 28.4 8 30.6" if rank == QUEEN else "M2 30.6 Q5 28.9 8.2 30.2"
    eye = "M2.4 34.1 Q4.8 31.6 7.7 33.9" + ("L8.5 33.2" if rank == QUEEN else "")
    nose = shape("M.9 34.5 L1.9 39.2 Q.6 40.3 -1 39.7")
    lips = symmetric("M0 43 Q1.2 42.1 3 43.3 Q1.6 45.3 0 45.2")
    parts = (
        dot(6.1, 39.3, 2.3).paired(),
        lips.at(0, 13.6, 0.7) if rank == KING else lips,
        shape(brow + eye).paired() + (nose if gaze > 0 else nose.mirrored()),
        dot(4.9, 34.1, 1.2).paired().at(gaze * 0.4, 0),
    )
    cheeks, lips, lines, pupils = (part.at(gaze, 0) for part in parts)
    return cheeks, lips, lines, pupils


_BAND = symmetric("M0 20.6 Q7 20.6 12.6 22 L12 27 Q7 25.6 0 25.6")
_BAND_JEWELS = sign("D", 0, 23.1, 4.4) + dot(7, 23.7, 1.2).paired()

# A crown's points above its band, and where its pearls sit.
_KING_CROWNS = {
    "S": (
        "M0 8.5 Q1.6 15 4.4 17.5 Q7 15.5 8.2 11 Q9 16 11 18 Q14 16 16 12.5 L12.6 22",
        ((0, 8), (8.2, 10.2), (16.2, 11.8)),
    ),
    "H": (
        "M0 10 C5 11 4.6 15 1.8 17 Q5.5 20 9.5 17.5 C8.5 13 12 11.5 16 12.5 L12.6 22",
        ((0, 8.4), (15.6, 11.2)),
    ),
    "D": ("M0 8.5 L3.8 13.4 L2 16.4 L7.4 18.6 L15.6 11.5 L12.6 22", ((0, 7.8), (15.8, 11))),
    "C": (
        "M0 11 L3.6 11 L2.2 16.6 L7 17.4 L7.4 12.2 L15.6 13.8 L12.6 22",
        ((0, 9.2), (11.8, 11.2)),
    ),
}
_BEARDS = {
    "S": "C11.5 48 7 56 0 61",
    "H": "C13 48 9 57 4 58.5 Q1.5 58 0 55.5",
    "D": "C12 49 8 56 0 56",
    "C": "C12.5 46 11 52 8 56.5 Q4 58.5 0 58.5",
}


def _king(suit: str) -> Head:
    points, pearls = _KING_CROWNS[suit]
    beard = symmetric(f"M0 46.4 Q3 46.4 4.4 44.8 Q9.4 43 10.9 35.5 {_BEARDS[suit]}")
    moustache = symmetric("M0 41.2 C3 39.4 5 43.4 9 41.8 C8 46 2.6 45.2 0 43")
    return Head(
        tresses=Shape(),
        mane=symmetric("M0 24 L12 25 C16 31 14.5 38 17.5 43 C20.5 49 15 54 10 51 L0 51"),
        face=symmetric("M0 24 L10.4 24 L10.9 35.5 C10.9 44 6 50 0 50"),
        locks=beard + moustache,
        hat=symmetric("M0 12.5 C7 12.5 12 15 12 22 L0 22"),
        gold=symmetric(points + "Q7 20.6 0 20.6") + _BAND,
        pearls=_pearls(pearls),
        jewels=_BAND_JEWELS,
        strands=shape(
            "M12.6 30 C13.6 36 13 40 15 44 C16.6 47.5 14 49.6 12.6 48"
            "M2 49.6 Q2.4 52 1.6 54 M5.2 48.4 Q5.6 51 4.4 53.6 M8.2 45.8 Q8.4 48.6 7.2 51"
        ).paired(),
    )


_TIARAS = {
    "S": ("M0 10 Q2 17 5 18 Q9 17.5 12.4 14", ((0, 9.4), (12.8, 13.2))),
    "H": ("M0 12 Q3.6 13 3.8 17.4 Q6 14.4 12.4 15", ((0, 10.4), (7.6, 13.4), (13, 14))),
    "D": ("M0 10.5 L3.4 17 L6.8 12.6 L8.2 18 L12.8 15", ((0, 9.8), (7, 11.8), (13.3, 14.2))),
    "C": ("M0 13 Q7 13 12 17", ((0, 11.2), (4, 11.7), (7.8, 12.9), (11.4, 14.8))),
}
_TRESSES = {
    "S": "C16 34 15 44 21 56 Q14 60 8 56",
    "H": "C18.5 33 14.5 37 18 42 C22 47 17.5 50 19.5 55 Q14 60 8 56",
    "D": "C21 32 21 43 14.5 45 C16 50 12 53 8 52",
    "C": "C17 34 15.5 40 18.5 46 C21.5 53 15 58 8 55",
}


def _queen(suit: str) -> Head:
    points, pearls = _TIARAS[suit]
    return Head(
        tresses=symmetric(f"M0 19 C8 19 13.5 21 15 28 {_TRESSES[suit]} L0 54"),
        mane=Shape(),
        face=symmetric("M0 23 L9.8 24 L10.2 35 C10 42.5 4.6 48.8 0 48.8"),
        locks=symmetric("M0 21 L9.6 22 Q13.4 28 10.4 37 C10 30 5 28.4 0 24.6"),
        hat=Shape(),
        gold=symmetric(points + "L10.2 23.6 Q5 21.6 0 21.6") + dot(10.8, 42.4, 1.4).paired(),
        pearls=_pearls(pearls),
        jewels=sign("D", 0, 17.8, 5) + dot(7, 20, 1).paired(),
        strands=shape("M13.4 31 C14.8 36 13.4 40 14.4 43 M12.6 46 Q11.6 49 12.4 51").paired(),
    )


_CAPS = {
    "S": "M-12 24 C-20 20 -15 12 -3 12 C8 11 18 14 17 19 Q16 23 12 24 Z",
    "H": "M-12 24 C-17 21 -17 15 -11 15 C-8 10 0 10 3 12 C10 9 19 17 12 24 Z",
    "D": "M-12 24 C-15 18 -9 12 2 11 C12 10 20 12 19 16 Q17 21 12 24 Z",
    "C": "M-12 24 C-14 15 -6 10.5 3 11 C10 11 13 17 12 24 Z",
}


def _jack(suit: str) -> Head:
    return Head(
        tresses=symmetric("M0 24 L12 24 C15.4 30 14 36 16 41 C17.4 47 12 49.6 8 47 L0 47"),
        mane=Shape(),
        face=symmetric("M0 24 L10.2 24 L10.4 36 C10.4 43 5.6 49 0 49"),
        locks=symmetric("M0 24 L11.6 25 Q12 30 10.4 35 Q9.8 30 8 27.6 Q4 27 0 27.4"),
        hat=shape(_CAPS[suit]),
        gold=symmetric("M0 21.4 Q7 21.4 12.8 22.6 L12.4 26.4 Q7 25.2 0 25.2"),
        pearls=shape("M6 22 C1 17 -4 9 -16 7.5 C-14 9 -13.5 10 -13.4 11.4 C-10 19 -2 21 6 22 Z"),
        jewels=dot(6.4, 22.4, 2.2),
        strands=shape("M12.4 31 C13 36 13 38 13.8 41.5 Q14.2 45 11.6 45").paired()
        + shape("M3 20.6 Q-6 16.5 -11.5 10.6"),
    )


def _pearls(places: tuple[tuple[float, float], ...]) -> Shape:
    return joined(dot(x, y, 1.6).paired() if x else dot(x, y, 1.9) for x, y in places)
