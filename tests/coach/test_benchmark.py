"""The benchmark's checks and its resuming, with the worker's jobs run in this process."""

import pytest

from spider.jobs import run
from spider.tools.bench.coach import Notebook, measure
from ui.searches import coach_jobs


def worker(job, request):
    return run(getattr(coach_jobs, job)(request | {"seconds": 60})) | {"seconds": 0.5}


@pytest.fixture
def notebook(tmp_path):
    path = tmp_path / "kept.jsonl"
    path.write_text('["1s-7", {"line": "D D D D D"}]\n["1s-7 can_win 1", {"cut', "utf-8")
    return path


def test_a_run_resumes_without_asking_again(notebook):
    figures = measure(["1s-7"], 6, worker, Notebook(notebook))
    assert figures["answered in 3 s"] == "100% (5 yes, 1 no)"
    assert (figures["reviews that settled every position"], figures["wrong answers"]) == (1, 0)
    assert measure(["1s-7"], 6, pytest.fail, Notebook(notebook)) == figures


@pytest.mark.parametrize("lie", [{"line": ""}, {"winnable": None, "lost": 0}])
def test_a_wrong_answer_is_counted(notebook, lie):
    def liar(job, request):
        return worker(job, request) | (lie if job == "can_win" else {})

    assert measure(["1s-7"], 1, liar, Notebook(notebook))["wrong answers"] == 1
