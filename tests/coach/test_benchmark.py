"""The benchmark's checks and its resuming, with the worker's jobs run in this process."""

from dataclasses import replace

import pytest

from spider.jobs import run
from spider.solver.coach_requests import Topic
from spider.tools.bench.coach_trial import Notebook, Trial
from tests.coach.samples import HASTY_DEAL


def worker(request):
    return run(replace(request, seconds=60).run()), 0.5


def measure(positions, ask, path):
    return Trial([HASTY_DEAL], ask, Notebook(path)).figures(positions)


@pytest.fixture
def notebook(tmp_path):
    path = tmp_path / "kept.jsonl"
    path.write_text('["1s-7", {"line": "D D D D D"}]\n["1s-7 can_win 1", {"cut', "utf-8")
    return path


def test_a_run_resumes_without_asking_again(notebook):
    figures = measure(6, worker, notebook)
    assert figures["answered in 3 s"] == "100% (5 yes, 1 no)"
    assert (figures["reviews that settled every position"], figures["wrong answers"]) == (1, 0)
    assert measure(6, pytest.fail, notebook) == figures


@pytest.mark.parametrize("lie", [{"line": ()}, {"winnable": None, "lost": 0}])
def test_a_wrong_answer_is_counted(notebook, lie):
    def liar(request):
        reply, seconds = worker(request)
        found = replace(reply.found, **lie) if request.topic is Topic.CAN_WIN else reply.found
        return reply._replace(found=found), seconds

    assert measure(1, liar, notebook)["wrong answers"] == 1
