import io
import json
from pathlib import Path

import pytest

from spider.formats import read_deal, to_deal_text
from spider.tools.cli import main
from tests.coach.samples import LOST_BY_THE_USUAL_RULE
from tests.formats.samples import DEAL, FILE, TEXT
from tests.positions import build, run_of


@pytest.fixture(autouse=True)
def _in_a_folder_with_deals(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text(TEXT, encoding="utf-16")
    (tmp_path / "bad.txt").write_text(TEXT.replace("KC", "KX", 1))
    (tmp_path / "last.txt").write_text(to_deal_text(build(run_of("S", 13, 2), "AS", *"-" * 8)))
    (tmp_path / "huge.txt").write_text("AS " * 400_000)


def printed_json(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_an_id_may_be_written_loosely_unless_a_file_has_that_name(capsys, tmp_path):
    (tmp_path / "1s1").write_text(TEXT)
    assert main(["deal", "4s", "7", "4s 7", "4s7", "4s–7.", "1s1", "--json"]) == 0
    assert printed_json(capsys) == [FILE] * 5
    assert main(["verify", "4s", "7", "--line", "D"]) == 0
    assert main(["deal", "#ms14934"]) == 2
    assert "pysol-4s-14934" in capsys.readouterr().err


def test_a_deal_is_an_id_a_file_or_standard_input_and_each_gets_a_line(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    assert main(["deal", "4s-7", "--json", "mine.txt", "-", "-", "1s-1"]) == 0
    *same, other = printed_json(capsys)
    assert same == [FILE] * 4
    assert other != FILE


def test_deal_text_can_be_read_back(capsys):
    assert main(["deal", "4s-7", "--text"]) == 0
    assert read_deal(capsys.readouterr().out) == DEAL


def test_a_winning_line_verifies(capsys):
    assert main(["verify", "last.txt", "--line", "2-1", "--json"]) == 0
    cleared = {"columns": [[]] * 10, "down": [0] * 10, "stock": []}
    assert printed_json(capsys) == [{"legal": True, "won": True, "played": 1, "position": cleared}]


@pytest.mark.parametrize(("line", "played"), [("", 0), ("d, D", 2), ("D_D", 2)])
def test_a_legal_line_need_not_win(capsys, line, played):
    assert main(["verify", "4s-7", "--line", line, "--json"]) == 0
    [result] = printed_json(capsys)
    assert (result["legal"], result["won"], result["played"]) == (True, False, played)


def test_the_house_rule_lets_a_line_deal_onto_a_gap_and_shows_in_the_heading(capsys):
    Path("gap.txt").write_text(to_deal_text(build("-", stock=1)))
    assert main(["verify", "gap.txt", "--line", "D"]) == 1
    assert "Deal onto empty columns" not in capsys.readouterr().out
    assert main(["verify", "gap.txt", "--line", "D", "--deal-on-empty"]) == 0
    assert "Deal onto empty columns" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rule", "verdict"), [([], "unwinnable"), (["--deal-on-empty"], "winnable")]
)
def test_the_solver_and_the_hints_follow_the_rule_that_is_asked_for(capsys, rule, verdict):
    Path("gap.txt").write_text(to_deal_text(LOST_BY_THE_USUAL_RULE))
    main(["solve", "gap.txt", "--json", "--positions", "100000", *rule])
    main(["hint", "gap.txt", "--json", *rule])
    solved, hinted = printed_json(capsys)
    assert solved["verdict"] == verdict
    assert ("D" in [idea["line"] for idea in hinted["ideas"]]) == bool(rule)


def test_an_illegal_move_fails_the_check_and_shows_the_position_before_it(capsys):
    assert main(["verify", "4s-7", "--line", "D 1-1 D", "--json"]) == 1
    [result] = printed_json(capsys)
    assert (result["legal"], result["played"]) == (False, 1)
    assert result["position"]["stock"] == FILE["stock"][1:]
    assert result["reason"].startswith("move 2 (1-1) is illegal")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: COMMAND"),
        (["shuffle"], "invalid choice"),
        (["bench"], "spider bench --help"),
        (["deal"], "required: DEAL"),
        (["deal", "2s-1", "--colour"], "unrecognized arguments: --colour"),
        (["deal", "2s-1", "3s-1"], "1, 2 or 4 suits"),
        (["deal", "2s-0"], "must be from 1"),
        (["deal", "2s-x"], "not a deal id"),
        (["deal", "gone.txt"], "“gone.txt” is neither a file nor a deal id"),
        (["deal", "a\n\udcffb" * 2000], "neither a file nor a deal id"),
        (["deal", ""], "neither a file nor a deal id"),
        (["deal", "."], "is a folder"),
        (["deal", "bad.txt"], "bad.txt: line 1: “KX” is not a card"),
        (["deal", "huge.txt"], "over 1 MB"),
        (["verify", "2s-1"], "required: --line"),
        (["verify", "2s-1", "--line", "D 3-11"], "move 2: “3-11” is not a move"),
        (["verify", "2s-1", "--line", "D " * 20_001], "more than 20,000 moves"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_bad_input_gets_one_plain_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert error.startswith("spider: ")
    assert cause in error
