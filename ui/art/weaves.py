"""The figure that is woven into each felt, about the origin and 200 across."""

from spider.play.settings import Felt
from ui.art.emblem import web
from ui.art.pips import sign
from ui.art.shapes import Shape, dot, joined, shape


def weave(felt: Felt) -> Shape:
    match felt:
        case Felt.GREEN:
            return web(96, 96, 0, 8, 5, square=False).at(0, 0, turn=22.5)
        case Felt.BLUE:  # a compass rose
            point = shape("M0 0 L0 -96 L13 -13 L0 0 M0 -96 L-13 -13")
            lesser = shape("M0 -18.4 L0 -66 L8.6 -25.5 M0 -66 L-8.6 -25.5").at(0, 0, turn=45)
            return _round_about(point + lesser, 4) + dot(0, 0, 72) + dot(0, 0, 77)
        case Felt.WINE:  # a rosette
            petal = shape("M0 -12 C26 -36 26 -68 0 -90").paired()
            return _round_about(petal, 12) + dot(0, 0, 12) + dot(0, 0, 95)
        case Felt.SLATE:  # the four suits in a ring
            suits = (sign(suit, 0, -48, 52).at(0, 0, turn=90 * n) for n, suit in enumerate("SHCD"))
            return joined(suits) + dot(0, 0, 88) + dot(0, 0, 94)


def _round_about(part: Shape, times: int) -> Shape:
    return joined(part.at(0, 0, turn=360 * step / times) for step in range(times))
