"""Training Plan's networks by self-play.

Each round plays a hundred deals with a small search, and then studies games drawn from the later
rounds so far. A round depends only on those before it, so a run that is stopped and resumed, on
any number of cores, ends with the same weights.
"""

import ctypes
import struct
import sys
from array import array
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random

from spider.errors import BadInput
from spider.fair.planner.choices import WON
from spider.fair.planner.network import WIDTH, Weights, row_names
from spider.fair.planner.tactics import SCALE, TACTICS, Tactics
from spider.moves import DEAL
from spider.position import replay
from spider.shuffles import own_deal
from spider.tools.train.files import fingerprint, replace_file
from spider.tools.train.twin import FEATURES, Twin, TwinGame, library

FIRST_DEAL = 1_000_000  # clear of the deals that the benchmarks report on
GAMES_PER_ROUND = 100

_FIRST_DEAL_TO_POLISH = 3_000_000
_REPLAYS = 10  # old games studied for each new one
_SHARE_KEPT = 0.75
_HOUSE_RULE_EVERY = 10  # games
_ROUNDS_BETWEEN_SAVES = 10
_MOST_ROUNDS_TO_RELEARN = 120
_OUTPUTS = len(row_names()) - FEATURES
_SIZE = FEATURES * WIDTH + _OUTPUTS * (WIDTH + 1)


def learn(folder: Path, suits: int, rounds: int, parent: Weights | None, pool: Executor) -> Weights:
    """The weights after so many rounds. The folder keeps what is needed to go on from there.

    They start as the parent's, and stray only as far as the games give them reason to.
    """
    folder.mkdir(parents=True, exist_ok=True)
    saved = folder / "brain"
    state = saved.read_bytes() if saved.exists() else bytes(4) + _newborn(parent)
    done = int.from_bytes(state[:4], "little")
    brain = ctypes.create_string_buffer(state[4:])
    if done > rounds:
        raise BadInput(f"{folder} has already had {done} rounds")
    kept = _kept(folder, done)
    wins = 0
    for number in range(done, rounds):
        twin, first = Twin(_weights(brain), _tactics(suits)), FIRST_DEAL + number * GAMES_PER_ROUND
        games = list(
            pool.map(partial(_practise, twin, suits), range(first, first + GAMES_PER_ROUND))
        )
        wins += sum(won for _, won in games)
        kept.append([record for record, _ in games])
        (folder / f"round-{number}").write_bytes(b"".join(kept[-1]))
        while len(kept) > number + 1 - _oldest(number + 1):
            kept.popleft()
        records = list(chain.from_iterable(kept))
        rate = 0.001 / (1 + number / 60)
        later_share = 0.85 if number < 30 else 0.6  # at first the values know nothing
        decay = min(0.06, 1000 / len(records))  # the more games, the more they are believed
        _study(brain, records, number, rate, later_share, decay)
        if (number + 1) % _ROUNDS_BETWEEN_SAVES == 0 or number + 1 == rounds:
            replace_file(saved, (number + 1).to_bytes(4, "little") + brain.raw[:-1])
            for old in range(_oldest(done), _oldest(number + 1)):
                (folder / f"round-{old}").unlink()
            share = wins / (GAMES_PER_ROUND * (number + 1 - done))
            print(f"{suits}s: round {number + 1} of {rounds}, won {share:.1%}", file=sys.stderr)
            done, wins = number + 1, 0
    return _weights(brain)


def relearn(folder: Path, rounds: int, parent: Weights | None) -> Weights:
    """A new network, from a short study of the games that `learn` left in the folder.

    It plays better than the one that played them, which has had too long to learn their noise.
    """
    records = list(chain.from_iterable(_kept(folder, rounds)))
    studies = min(rounds, _MOST_ROUNDS_TO_RELEARN)
    return _studied(parent, records, studies, later_share=0.85, decay=0.12)


def polish(folder: Path, suits: int, rounds: range, weights: Weights, pool: Executor) -> Weights:
    """The network after one study of fresh games of its own, so many that their noise is small."""
    twin, player, records = Twin(weights, _tactics(suits)), fingerprint(weights), []
    for number in rounds:
        if not (saved := folder / f"polish-{player}-{number}").exists():
            first = _FIRST_DEAL_TO_POLISH + number * GAMES_PER_ROUND
            games = pool.map(partial(_practise, twin, suits), range(first, first + GAMES_PER_ROUND))
            replace_file(saved, b"".join(record for record, _ in games))
            print(f"{suits}s: polishing, round {number + 1} of {rounds.stop}", file=sys.stderr)
        records += _records(saved.read_bytes())
    return _studied(weights, records, len(rounds) // 2 + 1, later_share=0.6, decay=0.03)


def _studied(
    parent: Weights | None, records: list[bytes], studies: int, later_share: float, decay: float
) -> Weights:
    brain = ctypes.create_string_buffer(_newborn(parent))
    for number in range(studies):
        rate = 0.0005 * min(1, 2.05 - 2 * number / studies)
        _study(brain, records, number, rate, later_share, decay)
    return _weights(brain)


def _tactics(suits: int) -> Tactics:
    """Many quick games teach more than a few careful ones."""
    size = 50 * suits
    return TACTICS[suits]._replace(
        to_turn=size, to_deal=200, to_end=3 * size, last_resort=600, safe=WON, fairly_safe=WON
    )


def _practise(twin: Twin, suits: int, number: int) -> tuple[bytes, bool]:
    opening = own_deal(suits, number).with_deal_on_empty(number % _HOUSE_RULE_EVERY == 0)
    # One suit is lost too seldom to learn from, unless the game starts with a deal or two.
    game = TwinGame.at(replay(opening, [DEAL] * (number % 3 if suits == 1 else 0)))
    return twin.practise(game), game.won


def _study(
    brain: ctypes.Array[ctypes.c_char],
    records: list[bytes],
    number: int,
    rate: float,
    later_share: float,
    decay: float,
) -> None:
    """`later_share` is the λ of TD(λ)."""
    drawn = Random(number).choices(records, k=_REPLAYS * GAMES_PER_ROUND)
    pointers = (ctypes.c_char_p * len(drawn))(*drawn)
    library().study(brain, struct.pack("3f", rate, later_share, decay), pointers, len(drawn))


def _oldest(rounds: int) -> int:
    """The first round whose games are still studied after so many."""
    return int(rounds * (1 - _SHARE_KEPT))


def _kept(folder: Path, rounds: int) -> deque[list[bytes]]:
    numbers = range(_oldest(rounds), rounds)
    return deque(_records((folder / f"round-{number}").read_bytes()) for number in numbers)


def _records(games: bytes) -> list[bytes]:
    records, start = [], 0
    while start < len(games):
        stop = start + 2 * struct.unpack_from("H", games, start)[0]
        records.append(games[start:stop])
        start = stop
    return records


def _newborn(parent: Weights | None) -> bytes:
    """A `Brain` of learner.hpp, with small random weights if it has no parent."""
    if parent:
        weights = prior = [weight / SCALE for name in row_names() for weight in parent[name]]
    else:
        random, prior = Random(0), [0] * _SIZE
        weights = [random.gauss(0, 0.01) for _ in range(FEATURES * WIDTH)]
        weights += [*(0.1 * (-1) ** lane for lane in range(WIDTH)), 0] * _OUTPUTS
    return array("f", 2 * weights + prior + [0] * _SIZE + [1] * _SIZE).tobytes()


def _weights(brain: ctypes.Array[ctypes.c_char]) -> Weights:
    rounded = (ctypes.c_int16 * _SIZE)()
    library().round_weights(brain, rounded)
    numbers: Iterator[int] = iter(rounded[:])
    return {name: tuple(islice(numbers, WIDTH + (name[0] == "output"))) for name in row_names()}
