"""Train Plan's network by self-play: `python -m spider.tools.tune SUITS OUTPUT`.

Temporal-difference learning: the value of each plan that was chosen is pulled towards a blend of
the values of the later ones and the game's result. Games are played by a slow average of the
weights being trained, and that average is what is saved.
"""

import argparse
import math
import sys
from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from spider.cards import PACKS
from spider.fair.features import Context, Feature, outline, table_features
from spider.fair.network import (
    SCALE,
    WEIGHTS_FILE,
    WIDTH,
    Network,
    Weights,
    format_weights,
    read_weights,
)
from spider.fair.plan import TACTICS, choices, idea_for
from spider.jobs import run
from spider.moves import DEAL
from spider.position import Position, replay
from spider.shuffles import own_deal, splitmix64
from spider.tools.commands.common import count

FIRST_DEAL = 1_000_000  # clear of the deals that `spider bench autoplay` reports on
_LATER_SHARE = 0.6  # the λ of TD(λ)
_CONSOLATION = 0.15  # for a loss with every card turned over
_FACE_DOWN_AT_START = 44
_REPLAYS = 8  # old lessons studied for each new one
_LESSONS_KEPT = 100_000
_GAMES_PER_ROUND = 8
_AVERAGING = 0.008  # how far the playing weights follow the trained ones in a round
_OUTPUT_RATE = 0.25
_ROUNDS_BETWEEN_SAVES = 25


class Lesson(NamedTuple):
    features: Sequence[Feature]
    output: Feature
    target: float  # a chance of winning


class Learner:
    def __init__(self, weights: Weights, rate: float) -> None:
        self._trained = {key: [weight / SCALE for weight in row] for key, row in weights.items()}
        self._average = {key: list(row) for key, row in self._trained.items()}
        self._rate = rate
        self._lessons: deque[Lesson] = deque(maxlen=_LESSONS_KEPT)
        self._uses: Counter[Feature] = Counter()
        self._lessons_met = 0
        self._draws = splitmix64(0)

    @property
    def weights(self) -> Weights:
        return {
            key: [round(weight * SCALE) for weight in row] for key, row in self._average.items()
        }

    def study(self, lessons: Sequence[Lesson]) -> None:
        self._lessons += lessons
        self._lessons_met += len(lessons)
        self._uses.update(feature for lesson in lessons for feature in lesson.features)
        for draw in islice(self._draws, _REPLAYS * len(lessons)):
            self._descend(self._lessons[draw % len(self._lessons)])
        for key, row in self._average.items():
            pairs = zip(row, self._trained[key], strict=True)
            row[:] = [old + _AVERAGING * (new - old) for old, new in pairs]

    def chance(self, lesson: Lesson) -> float:
        """What the weights being trained make of a lesson's position."""
        return self._forward(lesson)[1]

    def _forward(self, lesson: Lesson) -> tuple[list[float], float]:
        rows = [self._trained[feature] for feature in lesson.features]
        hidden = [max(sum(lane), 0.0) for lane in zip(*rows, strict=True)]
        *output, bias = self._trained[lesson.output]
        weighed = sum(unit * weight for unit, weight in zip(hidden, output, strict=True))
        return hidden, _chance(weighed + bias / SCALE)

    def _descend(self, lesson: Lesson) -> None:
        """One step down the gradient of the cross-entropy."""
        hidden, chance = self._forward(lesson)
        step = self._rate * (lesson.target - chance)
        output = self._trained[lesson.output]
        slopes = [(lane, step * output[lane]) for lane, unit in enumerate(hidden) if unit]
        for feature in lesson.features:
            # A rare feature has few lessons to learn from, so it learns more from each.
            boost = (0.05 + self._uses[feature] / self._lessons_met) ** -0.5
            row = self._trained[feature]
            for lane, slope in slopes:
                row[lane] += boost * slope
        for lane, unit in enumerate(hidden):
            output[lane] += _OUTPUT_RATE * step * unit
        output[WIDTH] += step * SCALE


def self_play(position: Position, network: Network) -> tuple[list[Lesson], bool]:
    """What one game teaches, and whether it was won."""
    # Many quick games teach more than a few careful ones.
    tactics = TACTICS[position.table.suits]._replace(to_turn=80, to_deal=50, last_resort=400)
    judged = []
    while ranked := run(choices(position.table, network, tactics)):
        table, best = position.table, ranked[0]
        line = idea_for(table, best).line
        if best.value is not None and (best.end.turning or line == (DEAL,)):
            outlines, dealing = list(map(outline, best.end.piles)), not best.end.turning
            features = table_features(outlines, Context(table), dealing)
            features += [feature for pile in outlines for feature in pile.features]
            output = ("output", dealing, table.deals_left)
            judged.append((features, output, _chance(best.value / SCALE**2)))
        position = replay(position, line)

    turned = 1 - position.table.face_down / _FACE_DOWN_AT_START
    target = 1.0 if position.won else _CONSOLATION * turned**2
    lessons = []
    for features, output, chance in reversed(judged):
        lessons.append(Lesson(features, output, target))
        target = _LATER_SHARE * target + (1 - _LATER_SHARE) * chance
    return lessons, position.won


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m spider.tools.tune", description=__doc__)
    option = parser.add_argument
    option("suits", type=int, choices=list(PACKS))
    option("output", type=Path, help="resumed if it exists; otherwise starts as the game's weights")
    option("--games", type=count, default=10_000, metavar="N")
    option("--first", type=count, default=FIRST_DEAL, metavar="N", help="first deal number")
    option("--rate", type=float, default=0.001, help="the learning rate")
    args = parser.parse_args(argv)

    source = args.output if args.output.exists() else WEIGHTS_FILE
    learner = Learner(read_weights(source), args.rate)
    numbers = range(args.first, args.first + args.games)
    results: list[bool] = []
    for played in range(0, args.games, _GAMES_PER_ROUND):
        network, batch = Network(learner.weights), numbers[played : played + _GAMES_PER_ROUND]
        games = [self_play(own_deal(args.suits, number), network) for number in batch]
        learner.study([lesson for lessons, _ in games for lesson in lessons])
        results += [won for _, won in games]
        if len(results) == _ROUNDS_BETWEEN_SAVES * _GAMES_PER_ROUND or batch[-1] == numbers[-1]:
            args.output.write_text(format_weights(learner.weights), encoding="utf-8")
            print(f"up to deal {batch[-1]}: won {sum(results)} of {len(results)}", file=sys.stderr)
            results = []


if __name__ == "__main__":
    main()
