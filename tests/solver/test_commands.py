import json
from pathlib import Path
from unittest.mock import patch

import pytest

from spider.deal_ids import parse_deal_id
from spider.errors import SpiderError
from spider.formats import to_deal_text
from spider.moves import parse_line
from spider.position import replay
from spider.solver.answer import Verdict
from spider.solver.solve import Solution
from spider.tools import bank_builder, bank_grader
from spider.tools.cli import main
from tests.positions import build


@pytest.fixture
def spider(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, checks its status and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, status=0):
        assert main(command.split()) == status
        return capsys.readouterr()

    return run


def objects(printed):
    return [json.loads(line) for line in printed.out.splitlines()]


def building(first, options="", folder="bank"):
    return f"bank build --folder {folder} --part 1s --first {first} --positions 2000 {options}"


def ids(folder="bank", part="1s"):
    return [row.split()[0] for row in Path(folder, f"{part}.txt").read_text().splitlines()]


def test_solve_gives_each_deal_one_of_three_verdicts(spider):
    Path("lost").write_text(to_deal_text(build(*["KS"] * 4, *["KH"] * 4, "AS", "AH", suits=2)))
    deals = "solve 1s-1 lost pysol-4s-14934 --positions 6000"
    win, loss, unknown = objects(spider(f"{deals} --json"))
    assert win["verdict"] == "winnable"
    assert replay(parse_deal_id("1s-1").opening(), parse_line(win["line"])).won
    assert (loss["verdict"], loss["line"]) == ("unwinnable", "")
    assert (unknown["verdict"], unknown["line"]) == ("unknown", "")
    assert unknown["seconds"] > 0

    heading, line, *others = spider(deals).out.splitlines()
    assert heading.startswith(f"1s-1: winnable in {len(line.split())} moves")
    assert line == win["line"]
    assert [text.split()[1] for text in others] == ["unwinnable,", "no"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve 1s-1 --seconds 0", "seconds above zero"),
        ("solve 1s-1 3s-1", "1, 2 or 4 suits"),
        ("bank build --folder bank --shard 3/2", "not a shard"),
        ("bank build --folder bank --shard 0/2", "not a shard"),
        ("bank build --folder bank --first 100001", "at most 100,000"),
        ("bank verify --folder nowhere", "holds no bank"),
        ("bank merge nowhere --folder bank", "holds no bank"),
    ],
)
def test_bad_input_is_refused_before_any_work(spider, command, cause):
    printed = spider(command, status=2)
    assert cause in printed.err
    assert not printed.out
    assert not list(Path().iterdir())


def test_building_takes_numbers_in_order_on_several_cores_and_resumes(spider):
    spider(building(2, "--jobs 2"))
    progress = spider(building(3, "--jobs 1")).err
    assert progress.startswith("[1/1] 1s-3: ")
    assert ids() == ["1s-1", "1s-2", "1s-3"]
    assert objects(spider("bank verify --folder bank --json")) == [{"sound": 3, "faults": []}]
    listed = objects(spider("bank list --folder bank --json"))
    assert [(row["id"], row["bank"]) for row in listed] == [(name, "1s") for name in ids()]


def test_an_interrupted_build_keeps_what_it_had_won(spider):
    won = bank_builder.solve(parse_deal_id("1s-1").opening())
    with patch.object(bank_builder, "solve", side_effect=[won, KeyboardInterrupt]):
        spider(building(3, "--jobs 1"), status=130)
    assert ids() == ["1s-1"]
    assert len(list(Path("bank").iterdir())) == 4


def test_a_deal_that_is_not_won_is_left_out_and_counted(spider):
    with patch.object(bank_builder, "solve", return_value=Solution(Verdict.UNKNOWN)):
        assert "no win found" in spider(building(1)).err
    spider(building(2, "--shard 2/2"))
    stats = objects(spider("bank stats --folder bank --json"))[0]
    assert (stats["bank"], stats["deals"], stats["skipped"]) == ("1s", 1, 1)


def test_shards_merge_into_the_bank_that_one_machine_builds(spider):
    for folder, shard in (("whole", "1/1"), ("odd", "1/2"), ("even", "2/2")):
        spider(building(3, f"--jobs 1 --shard {shard}", folder))
    spider("bank merge even odd --folder bank")
    assert ids("even") == ["1s-2"]
    for name in ("1s.txt", "grades/1s.txt", "fair-lines/1s.txt"):
        assert Path("bank", name).read_text() == Path("whole", name).read_text()


def test_a_daily_that_is_won_later_goes_to_the_end_of_the_schedule(spider):
    for shard in ("2/2", "1/2"):
        spider(f"bank build --folder bank --part daily --first 2 --positions 2000 --shard {shard}")
    assert ids(part="daily") == ["2s-1000002", "2s-1000001"]


def test_improving_only_ever_shortens(spider):
    spider(building(1))
    before = Path("bank/1s.txt").read_text()
    spider(building(1, "--improve --positions 20000"))
    after = Path("bank/1s.txt").read_text()
    assert len(after.split()) < len(before.split())
    assert objects(spider(building(1, "--improve --json"))) == [{"changed": 0}]
    assert Path("bank/1s.txt").read_text() == after


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda row: row.rsplit(" ", 1)[0], "row 1: the line for 1s-1 does not win"),
        (lambda row: row.replace(" ", " 1-1 ", 1), "row 1: move 1 (1-1) is illegal"),
        (lambda row: row + " oops", "is not a move"),
        (lambda row: f"{row}\n\n{row}", "row 3: 1s-1 is in the bank twice"),
        (lambda row: row.replace("1s-1", "2s-1"), "2s-1 does not belong"),
        (lambda row: row.replace("1s-1", "1s-01"), "1s-01 does not belong"),
    ],
)
def test_verify_names_a_fault_and_merge_refuses_it(spider, damage, fault):
    spider(building(1))
    path = Path("bank/1s.txt")
    path.write_text(damage(path.read_text().strip()))
    assert fault in spider("bank verify --folder bank", status=1).out
    assert fault in spider("bank merge bank --folder other", status=2).err
    assert not Path("other").exists()


def test_the_benchmark_reports_each_set(spider):
    report = spider("bench solver --only wins --deals 1").out.splitlines()
    assert [": 1 of 1 won;" in row for row in report] == [True] * 3


def test_grading_resumes_and_is_listed_and_counted(spider):
    spider(building(3, "--jobs 1 --no-grades"))
    assert "difficulty" not in objects(spider("bank list --folder bank --json"))[0]
    assert objects(spider(building(1, "--json"))) == [{"changed": 0, "graded": 1}]
    assert spider(building(6, "--jobs 1")).err.count("fair games won") == 5
    listed = objects(spider("bank list --folder bank --json"))
    grades = [row["difficulty"] for row in listed]
    assert "easy" in grades
    for row in listed:
        opening, fair_line = parse_deal_id(row["id"]).opening(), row.get("fair_line", "")
        assert replay(opening, parse_line(fair_line)).won == (row["difficulty"] == "easy")
    stats = objects(spider("bank stats --folder bank --json"))[0]
    assert all(stats[grade] == grades.count(grade) for grade in ("easy", "medium", "hard"))


def test_with_no_compiler_the_grades_are_the_same_and_the_command_says_why_it_is_slow(spider):
    spider(building(1, folder="compiled"))
    with patch.object(bank_grader, "library", side_effect=SpiderError("not found")):
        assert "no C++17 compiler" in spider(building(1)).err
    assert Path("bank/grades/1s.txt").read_text() == Path("compiled/grades/1s.txt").read_text()


@pytest.mark.parametrize(
    ("grade", "fair_line", "fault"),
    [
        ("1s-1 easy 8/8", "", "the line for 1s-1: it is missing"),
        ("1s-1 easy 8/8", "1s-1 1-1", "move 1 (1-1) is illegal"),
        ("1s-1 simple 8/8", "", "is not a grade"),
        ("2s-1 hard 0/8", "", "2s-1 does not belong"),
    ],
)
def test_verify_names_a_fault_in_the_grades_and_merge_refuses_it(spider, grade, fair_line, fault):
    spider(building(1))
    Path("bank/grades/1s.txt").write_text(grade)
    Path("bank/fair-lines/1s.txt").write_text(fair_line)
    assert fault in spider("bank verify --folder bank", status=1).out
    assert fault in spider("bank merge bank --folder other", status=2).err
    assert not Path("other").exists()
