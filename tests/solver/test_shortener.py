"""The shortener, its prices and its compiled twin."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from spider.cards import PACKS
from spider.deal_ids import DealId
from spider.errors import SpiderError
from spider.jobs import run
from spider.position import replay
from spider.solver.beam import lockstep as stages
from spider.solver.beam.lockstep import WIDE, lockstep
from spider.solver.beam.shortening import LONGEST, fewest_moves, shortening_round
from spider.solver.beam.tariff import (
    FOLDER,
    TABLE_SIZE,
    TABLES,
    format_tariff,
    tariff_file,
    trained_tariff,
)
from spider.solver.solve import solve
from spider.tools import bank_builder
from spider.tools.cli import main
from spider.tools.shortener.twin import compiled_lockstep
from spider.tools.train import __main__ as train
from spider.tools.train.tariffs import Course, learn_tariff
from tests.odd_positions import given_odd_positions

compiled = pytest.mark.skipif(shutil.which("c++") is None, reason="needs a C++ compiler")

OPENING = DealId(1, 1).opening()


def same_line_from_both(position, width, suits):
    line, twins = (
        run(search(position, trained_tariff(suits), width, LONGEST))
        for search in (lockstep, compiled_lockstep)
    )
    assert line == twins
    return line


@pytest.mark.parametrize("suits", PACKS)
def test_the_stored_prices_fit_the_terms(suits):
    tariff = trained_tariff(suits)
    assert list(map(len, tariff)) == [TABLE_SIZE] * len(TABLES)
    assert format_tariff(tariff) == tariff_file(FOLDER, suits).read_text(encoding="utf-8")


def test_a_pass_gives_only_a_line_that_beats_the_one_it_is_given():
    def shorter_than(moves):
        return run(lockstep(OPENING, trained_tariff(1), 4, moves))

    line = shorter_than(LONGEST)
    assert replay(OPENING, line).won
    assert shorter_than(len(line) + 1) == line
    assert shorter_than(len(line)) is None


def test_a_line_that_the_rules_do_not_confirm_is_withheld():
    with patch.object(stages, "line_of", return_value=()):
        assert run(lockstep(OPENING, trained_tariff(1), 4, LONGEST)) is None


def test_a_round_reports_ever_shorter_wins_and_ends_with_the_last():
    opening = DealId(2, 3).opening()
    lines = [solve(opening, positions=20_000).line]
    assert run(shortening_round(opening, lines[0], 8, 0, lines.append)) == lines[-1]
    lengths = list(map(len, lines))
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[-1] <= lengths[0] - 5
    assert all(replay(opening, line).won for line in lines)


def test_when_no_pass_wins_from_the_start_the_end_of_the_line_is_still_shortened():
    def only_later(position, *settings):
        return None if position == OPENING else (yield from lockstep(position, *settings))

    first = solve(OPENING, positions=20_000).line
    line = run(shortening_round(OPENING, first, 8, 0, search=only_later))
    assert (line[:15], replay(OPENING, line).won) == (first[:15], True)
    assert len(line) < len(first)


@compiled
@pytest.mark.parametrize(("suits", "width"), [(1, 6), (2, 12), (4, 40)])
@pytest.mark.parametrize("deal_on_empty", [False, True])
def test_the_twin_finds_the_same_line_from_an_opening(suits, width, deal_on_empty):
    opening = DealId(suits, 2).opening().with_deal_on_empty(deal_on_empty)
    assert replay(opening, same_line_from_both(opening, width, suits)).won


@compiled
def test_the_twin_finds_the_same_line_with_a_wide_beam():
    opening = DealId(4, 2).opening()
    late = replay(opening, solve(opening, positions=100_000).line[:-50])
    assert replay(late, same_line_from_both(late, WIDE, 4)).won


@compiled
@given_odd_positions
def test_the_twin_agrees_where_no_opening_leads(position):
    line = same_line_from_both(position, 3, 2)
    assert line is None or len(line) >= fewest_moves(position)


def build_bank(folder, *options):
    command = "bank build --part 1s --first 2 --jobs 1 --no-grades --folder"
    return main([*command.split(), str(folder), *options])


@compiled
def test_with_no_compiler_a_bank_has_the_same_lines_and_the_command_says_why_it_is_slow(
    tmp_path, capsys
):
    assert build_bank(tmp_path / "compiled", "--width", "2") == 0
    assert "compiler" not in capsys.readouterr().err
    with patch.object(bank_builder, "library", side_effect=SpiderError("not found")):
        assert build_bank(tmp_path / "python", "--width", "2") == 0
    assert "no C++17 compiler" in capsys.readouterr().err
    rows = (tmp_path / "python/1s.txt").read_text()
    assert (rows, rows.count("\n")) == ((tmp_path / "compiled/1s.txt").read_text(), 2)


def test_a_deal_that_no_pass_wins_still_joins_the_bank():
    def hopeless(*_):
        yield 0

    (line,) = bank_builder.win_each_at_width([DealId(1, 1)], 2, hopeless, 1)
    assert replay(OPENING, line).won


def test_a_width_past_the_limit_is_refused_before_any_work(tmp_path, capsys):
    assert build_bank(tmp_path / "bank", "--width", "5001") == 2
    assert "at most 5,000" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@compiled
def test_a_little_learning_shortens_the_lines_of_other_deals(tmp_path):
    def moves_after(rounds):
        with ThreadPoolExecutor(1) as pool:
            tariff = learn_tariff(tmp_path / "saved", 2, Course(rounds, 10, 3), None, pool)
        openings = [DealId(2, number).opening() for number in range(1, 31)]
        lines = [run(compiled_lockstep(opening, tariff, 10, LONGEST)) for opening in openings]
        return sum(len(line) if line else LONGEST for line in lines) / len(lines)

    assert moves_after(0) - 2 > moves_after(20)


@compiled
def test_learning_ends_the_same_however_it_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "COURSES", {1: Course(1, 6, 3)})

    def learn(name, rounds, jobs):
        folder = tmp_path / name
        assert train.main(["shortener", str(folder), "--rounds", rounds, "--jobs", jobs]) == 0
        return tariff_file(folder / "tariffs", 1).read_text()

    early = learn("stopped", "1", "1")
    assert learn("stopped", "3", "1") == learn("whole", "3", "2") != early
