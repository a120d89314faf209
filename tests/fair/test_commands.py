import json
import re

import pytest

from spider.formats import to_deal_file
from spider.moves import parse_line
from spider.position import replay
from spider.shuffles import own_deal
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


def test_only_plan_gives_a_chance(capsys):
    assert "chance" not in json.loads(printed(capsys, "hint", "2s-42", "--json"))
    assert 0.5 < json.loads(printed(capsys, "hint", "2s-42", "--json", "--plan"))["chance"] < 1
    assert re.search(r"Plan wins about \d[05]% ", printed(capsys, "hint", "2s-42", "--plan"))


def test_hint_reports_a_dead_end(capsys, tmp_path):
    file = tmp_path / "stuck.json"
    file.write_text(json.dumps(to_deal_file(DEAD_ENDS[0]["position"])))
    assert json.loads(printed(capsys, "hint", file, "--json")) == {"ideas": [], "dead_end": True}
    assert "No way forward" in printed(capsys, "hint", file)
    assert json.loads(printed(capsys, "hint", file, "--json", "--plan"))["chance"] == 0


def test_autoplay_prints_a_line_that_wins(capsys):
    answer = json.loads(printed(capsys, "autoplay", "1s-5", "--quick", "--json"))
    assert answer["won"] and replay(own_deal(1, 5), parse_line(answer["line"])).won


def test_the_benchmark_resumes_from_its_log(capsys, tmp_path):
    log = tmp_path / "games.jsonl"
    command = ("bench", "autoplay", "--style", "hint", "--suits", 4, "--log", log, "--games")
    printed(capsys, *command, 1)
    first = log.read_text()
    assert " of 2 " in printed(capsys, *command, 2)
    assert log.read_text().startswith(first) and log.read_text().count("\n") == 2


def test_the_benchmark_holds_the_twin_to_the_lines_in_its_log(capsys, tmp_path):
    log = tmp_path / "games.jsonl"
    command = ["bench", "autoplay", "--style", "quick", "--suits", "1", "--games", "1"]
    printed(capsys, *command, "--log", log, "--twin")
    printed(capsys, *command, "--log", log)
    by_twin, by_python = map(json.loads, log.read_text().splitlines())
    assert by_twin["chances"] == by_python["chances"]
    log.write_text(json.dumps(by_twin) + "\n" + json.dumps({**by_python, "checksum": 1}))
    assert main([*command, "--log", str(log)]) == 2


def test_the_benchmark_leaves_a_file_that_is_not_its_log_alone(tmp_path):
    log = tmp_path / "notes.txt"
    log.write_text("mine")
    assert main(["bench", "autoplay", "--log", str(log)]) == 2
    assert log.read_text() == "mine"


def test_confidence_intervals_are_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
