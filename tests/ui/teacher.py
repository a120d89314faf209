"""A stand-in for the review's engine, which holds every deal from the stock to be a mistake."""

from dataclasses import replace

import pytest

from spider.deal_ids import DealId
from spider.fair.brink import brink_of
from spider.moves import DEAL, Shift
from spider.review.explain import explain
from spider.review.requests import JudgeAttempt, ReviewDecisions
from spider.review.results import ChartPoint, GameReview, Judgement, Mistake, Scrutiny
from spider.rules import legal_moves
from tests.ui.tab import Tab, text_of

GAME = DealId(1, 1)
BEST = 0.6


def better_at(table):
    shift = next(move for move in legal_moves(table) if isinstance(move, Shift))
    return (shift, DEAL) if brink_of(table, (shift,)).is_open else (shift,)


def _review(request, judged):
    """The later the deal, the more it costs."""
    found = request.so_far
    for after, table, played in request.decisions[len(found.points) :]:
        judged.append(after)
        chance, mistakes = BEST, found.mistakes
        if played == (DEAL,):
            chance, better = round(0.5 - len(found.points) / 100, 3), better_at(table)
            mistake = Mistake(after, played, better, chance, BEST, explain(table, played, better))
            mistakes = (mistake, *mistakes)[:3]
        point = ChartPoint(after, BEST, chance, Scrutiny.CONFIRMED)
        yield (found := GameReview((*found.points, point), mistakes))
    return replace(found, done=True)


def _judge(request):
    table, attempt, better = request.table, request.attempt, request.better
    yield None
    if attempt == (DEAL,):
        return Judgement(0.5, BEST, better, explain(table, attempt, better))
    return Judgement(BEST, BEST, better, None)


@pytest.fixture
def judged(monkeypatch):
    """The decisions that have been judged, each as the number of moves before it."""
    judged = []
    monkeypatch.setattr(ReviewDecisions, "run", lambda request: _review(request, judged))
    monkeypatch.setattr(JudgeAttempt, "run", _judge)
    monkeypatch.setattr("ui.worker.runner.SLICE_SECONDS", 1.5)
    return judged


def slowly(tab):
    """From now on the worker takes one step in each slice."""
    ticks = iter(range(10**9))
    tab.host.workers[-1].runner._clock = lambda: next(ticks)
    return tab


def lost(line="D", start=GAME, **options):
    tab = Tab(start, **options)
    tab.play(line)
    tab.app.play.give_up(tab.game)
    tab.draw()
    return tab


def reviewed(line="D", **options):
    tab = lost(line, **options)
    tab.press("Review")
    tab.work()
    return tab


def shown(tab):
    return text_of(tab.page.dialog if tab.screen else tab.page.bottom)
