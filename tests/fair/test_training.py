"""The compiled twin plays Plan's moves, and the commands that make weights work and resume."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from spider.cards import PACKS
from spider.fair import plan as planning
from spider.fair.planner.network import read_weights, row_names, trained_network
from spider.fair.planner.tactics import TACTICS, read_prices
from spider.jobs import run
from spider.position import replay
from spider.shuffles import own_deal
from spider.tools.train import chances, learning, prices, solver
from spider.tools.train.__main__ import main
from spider.tools.train.evolution import Dial, evolve
from spider.tools.train.twin import Twin, TwinGame
from tests.odd_positions import ODD, odd_position

HURRY = 100


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    for suits, tactics in TACTICS.items():
        hurried = tactics.hurried(HURRY)._replace(rivals=3, to_foresee=10)
        monkeypatch.setitem(TACTICS, suits, hurried)


def assert_twins_agree(position):
    weights = trained_network(position.table.suits).weights
    for report, line in Twin.shipped(position.table.suits).follow(TwinGame.at(position)):
        ideas, chance = run(planning.advise(position.table))
        assert (ideas[0].line if ideas else ()) == line
        if line:
            assert planning.calibrated(report.value, weights, report.deals_left) == chance
        position = replay(position, line)


@pytest.mark.parametrize("suits", PACKS)
@pytest.mark.parametrize("house_rule", [False, True])
def test_the_twin_plays_plans_moves_for_plans_reasons(suits, house_rule):
    assert_twins_agree(own_deal(suits, 1 + house_rule).with_deal_on_empty(house_rule))


def test_it_does_so_where_no_opening_leads():
    for position in (*ODD.values(), *map(odd_position, range(10))):
        assert_twins_agree(position)


def test_training_from_nothing_ends_the_same_however_it_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "GAMES_PER_ROUND", 10)

    def train(folder, rounds, jobs):
        options = "--rounds", rounds, "--games", "2", "--jobs", jobs
        assert main(["plan", str(tmp_path / folder), *options]) == 0
        return read_weights(tmp_path / folder / "1s.txt")

    early = train("stopped", "2", "1")
    assert train("stopped", "5", "1") == train("whole", "5", "2") != early
    for suits in PACKS:
        written = read_weights(tmp_path / "whole" / f"{suits}s.txt")
        assert list(written) == list(trained_network(suits).weights)
        assert list(written)[:-2] == row_names()


def test_a_little_training_tells_a_good_table_from_a_bad_one(tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "GAMES_PER_ROUND", 40)
    with ThreadPoolExecutor(1) as pool:
        twin = Twin(learning.learn(tmp_path, 2, 10, None, pool), TACTICS[2])
    last_values = {False: [], True: []}
    for number in range(1, 41):
        game = TwinGame.at(own_deal(2, number))
        values = [report.value for report, _ in twin.follow(game) if report.deals_left == 1]
        last_values[game.won].append(values[-1])
    lost, won = (sum(values) / len(values) for values in last_values.values())
    assert won > lost


def test_the_fit_of_chances_finds_the_share_won():
    samples = [(-1.0, n < 100) for n in range(1000)] + [(1.0, n < 500) for n in range(1000)]
    assert chances.logistic_fit(samples) == pytest.approx((1.1, -1.1), abs=0.05)  # ln 9 is 2.2


def test_evolution_climbs_to_the_best_numbers_within_their_limits(tmp_path):
    def score(numbers, _trial):
        return -abs(numbers[0] - 30) - abs(numbers[1] + 30)

    with ThreadPoolExecutor(1) as pool:
        found = evolve([Dial(0, 4), Dial(20, 4, least=1)], score, 40, 20, pool, tmp_path / "saved")
        assert found == pytest.approx([30, 1], abs=2)
        assert evolve([Dial(0, 4)] * 2, None, 40, 20, pool, tmp_path / "saved") == found


def test_the_prices_command_tunes_the_suits_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(prices, "_BUDGET", 100)
    assert main(["prices", str(tmp_path), "--suits", "4", "--rounds", "1"]) == 0
    tuned = read_prices(tmp_path / "prices.txt")
    assert tuned["4s-turning"] != TACTICS[4].turning
    assert tuned["2s-turning"] == TACTICS[2].turning


def test_the_solver_command_gives_both_sets_of_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(solver, "TRIALS_PER_ROUND", 2)
    assert main(["solver", str(tmp_path), "--rounds", "1", "--games", "2"]) == 0
    printed = capsys.readouterr().out
    assert "bold: Weights(" in printed and "careful: Weights(" in printed
