import json

import pytest

from spider.fair.network import WEIGHTS_FILE, read_weights, trained_network
from spider.formats import to_deal_file
from spider.moves import parse_line
from spider.position import replay
from spider.shuffles import own_deal
from spider.tools import tune
from spider.tools.bench.autoplay import wilson_interval
from spider.tools.cli import main
from tests.positions import DEAD_ENDS


def printed(capsys, *arguments):
    assert main(list(map(str, arguments))) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("style", [[], ["--plan"]])
def test_hint_gives_legal_lines_with_reasons(capsys, style):
    answer = json.loads(printed(capsys, "hint", "2s-42", "--json", *style))
    assert answer["dead_end"] is False
    assert replay(own_deal(2, 42), parse_line(answer["ideas"][0]["line"])).table.face_down == 43
    assert answer["ideas"][0]["reason"] in printed(capsys, "hint", "2s-42", *style)


def test_hint_reports_a_dead_end(capsys, tmp_path):
    file = tmp_path / "stuck.json"
    file.write_text(json.dumps(to_deal_file(DEAD_ENDS[0]["position"])))
    assert json.loads(printed(capsys, "hint", file, "--json")) == {"ideas": [], "dead_end": True}
    assert "No way forward" in printed(capsys, "hint", file)


def test_autoplay_prints_a_line_that_wins(capsys):
    answer = json.loads(printed(capsys, "autoplay", "1s-5", "--json"))
    assert answer["won"] and replay(own_deal(1, 5), parse_line(answer["line"])).won


def test_the_benchmark_resumes_from_its_log(capsys, tmp_path):
    log = tmp_path / "games.jsonl"
    command = ("bench", "autoplay", "--style", "hint", "--suits", 4, "--log", log, "--games")
    printed(capsys, *command, 1)
    first = log.read_text()
    assert " of 2 " in printed(capsys, *command, 2)
    assert log.read_text().startswith(first) and log.read_text().count("\n") == 2


def test_the_benchmark_leaves_a_file_that_is_not_its_log_alone(tmp_path):
    log = tmp_path / "notes.txt"
    log.write_text("mine")
    assert main(["bench", "autoplay", "--log", str(log)]) == 2
    assert log.read_text() == "mine"


def test_confidence_intervals_are_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_tuner_moves_its_forecasts_towards_what_happened():
    lessons, _ = tune.self_play(own_deal(4, 1), trained_network())
    learner = tune.Learner(read_weights(WEIGHTS_FILE), rate=0.002)

    def error():
        return sum((learner.chance(lesson) - lesson.target) ** 2 for lesson in lessons)

    before = error()
    learner.study(lessons)
    assert error() < before


def test_the_tuner_writes_weights_that_the_game_can_read(tmp_path):
    output = tmp_path / "weights.txt"
    tune.main(["4", str(output), "--games", "1", "--rate", "0.1"])
    tuned, shipped = read_weights(output), read_weights(WEIGHTS_FILE)
    assert tuned.keys() == shipped.keys() and tuned != shipped
