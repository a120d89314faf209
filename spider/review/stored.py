"""A review, finished or not, as one short line of text.

`1;done;0,412,398,1 3,371,371,1;3,371,250,3-7 4-5,2-6x2,gap_missed,4 9C - 0,0 - - 0` is the version,
the state, the points and then each mistake. Chances are in thousandths.
"""

from collections.abc import Iterable

from spider.cards import parse_card
from spider.errors import BadInput
from spider.moves import format_line, parse_line
from spider.review.reasons import Explanation, Facts, Fault
from spider.review.results import MOST_MISTAKES, ChartPoint, GameReview, Mistake, Scrutiny
from spider.text import _

VERSION = "1"
_STATES = ("begun", "done")
_WHOLE = 1000
_NO_CARD = "-"


def format_review(review: GameReview) -> str:
    points = (
        _joined((p.after, *_thousandths(p.best, p.played), p.scrutiny), ",") for p in review.points
    )
    mistakes = map(_format_mistake, review.mistakes)
    return ";".join((VERSION, _STATES[review.done], " ".join(points), *mistakes))


def parse_review(text: str) -> GameReview:
    """Raises `BadInput` for another version too: such a review can be worked out again."""
    try:
        version, state, points, *mistakes = text.split(";")
        if version != VERSION or len(mistakes) > MOST_MISTAKES:
            raise ValueError(version)
        return GameReview(
            tuple(map(_parse_point, points.split())),
            tuple(map(_parse_mistake, mistakes)),
            bool(_STATES.index(state)),
        )
    except ValueError:
        raise BadInput(_("the review is garbled, or from another version of the game")) from None


def _format_mistake(mistake: Mistake) -> str:
    fault, *facts = mistake.reason
    chances = _thousandths(mistake.better_chance, mistake.played_chance)
    lines = format_line(mistake.played), format_line(mistake.better)
    return _joined((mistake.after, *chances, *lines, fault, *map(_format_facts, facts)), ",")


def _parse_point(text: str) -> ChartPoint:
    after, best, played, scrutiny = text.split(",")
    return ChartPoint(_count(after), *_chances(best, played), Scrutiny(int(scrutiny)))


def _parse_mistake(text: str) -> Mistake:
    after, best, chance, played, better, fault, yours, plans = text.split(",")
    reason = Explanation(Fault(fault), _parse_facts(yours), _parse_facts(plans))
    better_chance, played_chance = _chances(best, chance)
    lines = parse_line(played), parse_line(better)
    return Mistake(_count(after), *lines, played_chance, better_chance, reason)


def _format_facts(facts: Facts) -> str:
    return _joined(_NO_CARD if fact is None else fact for fact in facts)


def _parse_facts(text: str) -> Facts:
    column, *cards, number = text.split()
    card, under = (None if card == _NO_CARD else parse_card(card) for card in cards)
    return Facts(_count(column), card, under, _count(number))


def _joined(items: Iterable[object], between: str = " ") -> str:
    return between.join(map(str, items))


def _thousandths(*chances: float) -> list[int]:
    return [round(chance * _WHOLE) for chance in chances]


def _chances(best: str, played: str) -> tuple[float, float]:
    if not _count(played) <= _count(best) <= _WHOLE:
        raise ValueError(best, played)
    return int(best) / _WHOLE, int(played) / _WHOLE


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)
