"""The suit signs, and where they go on the cards from ace to ten."""

from ui.art.shapes import Shape, joined, symmetric

_STEM = "C5 35 9 44 18 50 L0 50"

# Each is 100 tall, and centred on the origin.
SIGNS = {
    "S": symmetric(
        f"M0 -50 C13 -28 45 -12 45 12 C45 26 36 34 25 34 C16 34 8 30 4 22 {_STEM}",
    ),
    "H": symmetric("M0 -25 C4 -39 13 -46 25 -46 C39 -46 48 -35 48 -21 C48 4 17 22 0 49"),
    "D": symmetric("M0 -50 Q18 -22 41 0 Q18 22 0 50"),
    "C": symmetric(
        "M0 -50 C13 -50 22 -40 22 -28 C22 -20 18 -13 11 -7 C16 -10 21 -12 27 -12"
        f"C40 -12 49 -2 49 11 C49 24 40 33 28 33 C17 33 9 28 4 19 {_STEM}"
    ),
}

# Heights from the card's middle: of the pips in both side files, and in the middle file.
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-26, 26)),
    3: ((), (-30, 0, 30)),
    4: ((-26, 26), ()),
    5: ((-26, 26), (0,)),
    6: ((-31, 0, 31), ()),
    7: ((-31, 0, 31), (-15.5,)),
    8: ((-31, 0, 31), (-15.5, 15.5)),
    9: ((-33, -11, 11, 33), (0,)),
    10: ((-33, -11, 11, 33), (-22, 22)),
}


def sign(suit: str, x: float, y: float, size: float, turn: float = 0) -> Shape:
    """A suit sign centred on (x, y)."""
    return SIGNS[suit].at(x, y, size / 100, turn)


def pips(rank: int, suit: str) -> Shape:
    """The pips of a card from two to ten, about the origin. The lower ones are upside down."""
    sides, middle = _LAYOUTS[rank]
    size = 26 if rank in (2, 4, 5) else 23.5 if rank <= 8 else 20
    places = [(x, y) for y in sides for x in (-24, 24)] + [(0, y) for y in middle]
    return joined(sign(suit, x, y, size, 180 if y > 0 else 0) for x, y in places)
