"""`spider bench storage`: what long games and ten years of records cost, in CPU time."""

import argparse
import datetime
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from spider.deal_ids import DealId
from spider.moves import DEAL, Shift
from spider.play.archive import MOST_GAMES, Archive
from spider.play.backup import read_backup, write_backup
from spider.play.bank import Bank, index_json
from spider.play.exercises import Exercise, Workbook, add_to_workbook
from spider.play.game import Game, Mode, Outcome
from spider.play.history import History
from spider.play.importing import import_backup
from spider.play.past_games import Marks, pack_line, past_game, table_text
from spider.play.results import DAILY_LEVEL, WON, Result
from spider.play.reviews import ReviewShelf
from spider.play.session import MOST_PRACTICE_GAMES, Session
from spider.play.storage import Vault
from spider.review.reasons import Explanation, Fault
from spider.review.results import MOST_MISTAKES, ChartPoint, GameReview, Mistake, Scrutiny
from spider.review.stored import format_review
from spider.rules import legal_moves
from spider.tools.assets import ROOT
from spider.tools.commands.common import Commands

_GAMES_A_DAY = 10
_DECISIONS = 50  # in a game, each of four moves
_REPEATS = 9


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("storage", help="time saving, start-up and records")
    parser.set_defaults(run=run)


class _Browser(dict[str, str]):
    """A store and a clock."""

    def __init__(self, bank: Bank) -> None:
        self._bank, self._random = bank, random.Random(1)

    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def now(self) -> datetime.datetime:
        return datetime.datetime.now().astimezone()

    def monotonic(self) -> float:
        return time.monotonic()

    def tab(self) -> Session:
        return Session(self, self._bank, self, lambda: self._random.getrandbits(48))


def run(_: argparse.Namespace) -> int:
    bank = Bank.from_json(index_json(ROOT / "deals"))
    print(f"{'':44}{'new player':>12}{'ten years':>12}")
    new, old = _measure(bank, days=0), _measure(bank, days=3653)
    for name in new:
        print(f"{name:44}{new[name]:>12}{old[name]:>12}")
    return 0


def _measure(bank: Bank, days: int) -> dict[str, str]:
    browser = _Browser(bank)
    session = browser.tab()
    _add_results(session, days)
    if days:
        _fill_history(session)
    figures = {"Characters stored": f"{sum(len(k + text) for k, text in browser.items()):,}"}
    for moves in (20, 2000):
        while len(session.game.history.entries) < moves:
            _shuffle_about(session)
        again = partial(session.replace_last, session.game.line[-1:])
        figures[f"A move and its save at move {moves:,}"] = _time(again, times=200)
        figures[f"Start-up at move {moves:,}"] = _time(browser.tab)
    figures["Ending a game, its records, and a new game"] = _time(lambda: _next_game(session))
    figures["Reading all of History"] = _time(lambda: list(Archive(Vault(browser)).games()))
    backup = write_backup(session).encode()
    figures["Importing a backup"] = _time(
        lambda: import_backup(_Browser(bank).tab(), read_backup(backup))
    )
    for _ in range(MOST_PRACTICE_GAMES):
        session.open_practice(DealId(1, 1))
        while len(session.game.line) < 100:
            _shuffle_about(session)
    figures["Start-up with 20 more games at move 100"] = _time(browser.tab)
    return figures


def _add_results(session: Session, days: int) -> None:
    """Nine free games a day, all at one suit count, and the daily. Pages as play leaves them."""
    results = []
    for day in range(session.today.toordinal() - days, session.today.toordinal()):
        results.append(Result(DAILY_LEVEL, day, 0, day, WON, 4000, 600))
        for game in range(day * _GAMES_A_DAY + 1, (day + 1) * _GAMES_A_DAY):
            results.append(Result(1, game, 0, game, WON * (game % 3 > 0), 2000, 500))
    for start in range(0, len(results), 1000):
        session.ledger.add_if_room(results[start : start + 1000])


def _fill_history(session: Session) -> None:
    """As many games as are kept, each reviewed, and as many exercises."""
    points = tuple(ChartPoint(4 * n, 0.456, 0.345, Scrutiny.STUDIED) for n in range(_DECISIONS))
    line = (Shift(2, 6, 2),) * (_DECISIONS * 4)
    mistake = Mistake(100, line[:4], line[:4], 0.345, 0.456, Explanation(Fault.OTHER))
    review = format_review(GameReview(points, (mistake,) * MOST_MISTAKES, done=True))
    games, exercises, moves = [], [], pack_line(mistake.played)
    for number in range(1, MOST_GAMES + 1):
        deal = DealId(4, number)
        game = Game(History(deal.opening()), Mode.FREE, deal, outcome=Outcome.LOST)
        past = past_game(game, ended=number)
        games.append(past._replace(packed_line=pack_line(line), marks=Marks(80, (("other", 33),))))
        ReviewShelf(session.vault, deal.opening(), line).write(review)
        exercises.append(Exercise(table_text(game.opening), moves, moves, 35, 46, session.today))
    session.archive.merge(games)
    add_to_workbook(session.vault, Workbook(tuple(exercises)))


def _shuffle_about(session: Session) -> None:
    """Any move will do, so long as the game goes on."""
    shifts = [move for move in legal_moves(session.game.position.table) if isinstance(move, Shift)]
    if shifts:
        session.play((shifts[session.game.moves % len(shifts)],))
    elif not session.game.position.stock or not session.play((DEAL,)):
        session.new_game(giving_up=session.game)


def _next_game(session: Session) -> None:
    if session.game.untouched:
        session.play((DEAL,))
    session.end_game()
    session.records(1)
    session.new_game()


def _time(action: Callable[[], object], times: int = 1) -> str:
    costs = []
    for _ in range(_REPEATS):
        start = time.process_time()
        for _ in range(times):
            action()
        costs.append((time.process_time() - start) / times)
    return f"{1000 * median(costs):.2f} ms"
