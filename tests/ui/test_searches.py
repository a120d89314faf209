from dataclasses import dataclass

import pytest

from spider.requests import Request
from tests.play.devices import Device
from tests.ui.tab import PretendHost
from ui.worker.client import ATTEMPTS, SILENT_CHECKS_WHEN_STARTING, Searches


@dataclass
class Echo(Request):
    say: object

    def run(self):
        yield
        return self.say


class Endless(Request):
    def run(self):
        while True:
            yield {"still": "going"}


class Broken(Request):
    def run(self):
        yield 1 / 0


@pytest.fixture
def host():
    return PretendHost(Device())


def slices(host, count=3):
    for _ in range(count):
        host.workers[-1].runner.run_slice()


def test_the_worker_starts_only_when_it_is_needed(host):
    searches, heard = Searches(host), []
    assert host.workers == []
    searches.ask(Echo(7), heard.append)
    slices(host)
    assert (heard, len(host.workers)) == ([7], 1)


def test_an_answer_on_its_way_when_the_question_is_cancelled_is_dropped(host):
    heard = []
    cancel = Searches(host).ask(Echo(7), heard.append).cancel
    host.workers[-1].post = lambda message: None
    cancel()
    slices(host)
    assert heard == []


def test_a_long_job_reports_progress_lets_others_in_and_stops_when_cancelled(host):
    searches, heard = Searches(host), []
    cancel = searches.ask(Endless(), heard.append, progress=heard.append).cancel
    searches.ask(Echo(7), heard.append)
    slices(host, 2)
    assert heard == [{"still": "going"}, 7]
    cancel()
    assert not host.workers[-1].runner.busy


def test_background_jobs_wait_for_the_others(host):
    searches, heard = Searches(host), []
    searches.ask(Echo("later"), heard.append, background=True)
    searches.ask(Echo("now"), heard.append)
    slices(host)
    assert heard == ["now", "later"]


def test_a_background_job_that_is_hurried_takes_its_turns_among_the_others(host):
    searches, heard = Searches(host), []
    searches.ask(Endless(), print)
    asked = searches.ask(Echo(7), heard.append, background=True)
    slices(host)
    assert heard == []
    asked.hurry()
    slices(host)
    assert heard == [7]


def test_a_job_that_raises_fails_alone(host):
    searches, heard = Searches(host), []
    searches.ask(Broken(), heard.append, failed=lambda: heard.append("failed"))
    searches.ask(Echo(7), heard.append)
    slices(host)
    assert heard == ["failed", 7]


def test_a_failed_worker_is_replaced_and_asked_again(host):
    heard = []
    Searches(host).ask(Echo(7), heard.append)
    host.workers[0].fail()
    slices(host)
    assert (heard, host.workers[0].stopped) == ([7], True)


def test_a_worker_that_falls_silent_is_replaced(host):
    Searches(host).ask(Echo(7), print)
    for _ in range(SILENT_CHECKS_WHEN_STARTING):
        host.timers.popitem()[1][1]()
    assert [worker.stopped for worker in host.workers] == [True, False]


def test_a_worker_that_keeps_failing_is_given_up_until_the_next_question(host):
    searches, heard = Searches(host), []
    searches.ask(Echo(1), heard.append, failed=lambda: heard.append("failed"))
    for _ in range(ATTEMPTS):
        host.workers[-1].fail()
    searches.ask(Echo(2), heard.append)
    slices(host)
    assert (heard, len(host.workers)) == (["failed", 2], ATTEMPTS + 1)
