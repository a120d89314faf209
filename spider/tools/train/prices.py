"""Tuning the prices that steer Plan's searches, so that a small search finds a good end.

A trial is a table from Plan's own games that was too rich to search to the end. Its score is the
network's chance for the end that is chosen, which is far less noisy than a game's result.
"""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spider.fair.planner.choices import ENOUGH_TO_FILL, LOST, OVERRIDING, WON, Quest
from spider.fair.planner.network import trained_network
from spider.fair.planner.tactics import TACTICS, UNIT, Prices
from spider.moves import DEAL
from spider.shuffles import own_deal
from spider.tools.train.evolution import Dial, evolve
from spider.tools.train.twin import Twin, TwinGame

FIRST_DEAL = 800_000
TRIALS_PER_ROUND = 200

_SEARCHES = {"turning": Quest.TURN, "dealing": Quest.DEAL, "ending": Quest.TURN}
_GAMES_PER_ROUND = 10
_BUDGET = 1000
_NUDGE = 14
_FINE_NUDGES = {"squared": 3, "per_hidden": 8, "per_rank": 5, "per_card": 6, "move": 1.5}
# Every move must take some effort, or the search could go round in circles.
_EFFORTS = Prices._fields[Prices._fields.index("move") : Prices._fields.index("to_join")]


class RichTable(NamedTuple):
    search: str
    game: TwinGame
    otherwise: int  # its value if the search finds nothing


def tune_prices(folder: Path, suits: int, rounds: int, pool: Executor) -> dict[str, Prices]:
    tactics = TACTICS[suits].hurried(TACTICS[suits].to_turn // _BUDGET)
    twin = Twin(trained_network(suits).weights, tactics._replace(safe=WON, fairly_safe=WON))
    games = pool.map(partial(_rich_tables, twin, suits), range(rounds * _GAMES_PER_ROUND))
    tables = [table for game in games for table in game]
    tuned = {}
    for search in _SEARCHES:
        name, prices = f"{suits}s-{search}", getattr(tactics, search)
        if trials := [table for table in tables if table.search == search]:
            dials = [_dial(*price) for price in prices._asdict().items()]
            score, saved = partial(_score, twin, trials), folder / f"prices-{name}.json"
            prices = Prices(*evolve(dials, score, rounds, TRIALS_PER_ROUND, pool, saved))
        tuned[name] = prices
    return tuned


def _dial(name: str, price: int) -> Dial:
    if name in _EFFORTS:
        return Dial(price, _FINE_NUDGES.get(name, _NUDGE / 2), least=name == "move")
    return Dial(price, _FINE_NUDGES.get(name, _NUDGE))


def _rich_tables(twin: Twin, suits: int, number: int) -> list[RichTable]:
    game, found = TwinGame.at(own_deal(suits, FIRST_DEAL + number)), []
    before, filling = game.copy(), TACTICS[suits].dealing._replace(on_floor=-OVERRIDING)
    for report, line in twin.follow(game):
        if report.cut_short and before.deals_left and line != (DEAL,):
            otherwise = twin.look(before, Quest.FILL, filling, ENOUGH_TO_FILL).value
            search = "turning" if report.quest == Quest.TURN else "dealing"
            found.append(RichTable(search, before, otherwise))
        elif report.cut_short and not before.deals_left and any(before.down):
            found.append(RichTable("ending", before, LOST))
        before = game.copy()
    return found


def _score(twin: Twin, tables: Sequence[RichTable], prices: Sequence[int], trial: int) -> float:
    # A stride that is prime to the count spreads each round over many games.
    search, game, otherwise = tables[trial * 1_000_003 % len(tables)]
    value = twin.look(game, _SEARCHES[search], Prices(*prices), _BUDGET).value
    return math.tanh((otherwise if value == LOST else value) / UNIT / 2)
