"""The bank that ships."""

from statistics import median

import pytest

from spider.deal_ids import DealId
from spider.play.bank import DAILY_NUMBERS, Bank, find_line, index_json, is_reserved
from spider.tools.assets import ROOT
from spider.tools.bank_files import read_entries, sound_entries

FOLDER = ROOT / "deals"
BANK = Bank.from_json(index_json(FOLDER))


def test_every_stored_line_wins_and_no_deal_is_there_twice():
    faults = []
    deals = [entry.deal for entry in sound_entries(FOLDER, faults.append)]
    assert faults == []
    assert deals == [*BANK.free(1), *BANK.free(2), *BANK.free(4), *BANK.daily]


def test_the_bank_is_full_and_its_lines_are_short():
    entries = list(read_entries(FOLDER))
    targets = {"1s": (540, 93), "2s": (540, 110), "4s": (540, 145), "daily": (400, 110)}
    for part, (deals, moves) in targets.items():
        lengths = [len(entry.line) for entry in entries if entry.part == part]
        assert len(lengths) >= deals
        assert median(lengths) <= moves


def test_the_first_400_dailies_never_change():
    assert BANK.numbers["daily"][:400] == tuple(range(1_000_001, 1_000_401))


@pytest.mark.parametrize(
    ("deal", "part"),
    [
        (DealId(4, 1), "4s"),
        (DealId(2, 1), "2s"),
        (DealId(2, DAILY_NUMBERS[0]), "daily"),
        (DealId(2, DAILY_NUMBERS[-1]), None),
        (DealId(4, DAILY_NUMBERS[0]), None),
        (DealId(4, 1, "pysol"), None),
    ],
)
def test_the_index_knows_which_part_holds_a_deal(deal, part):
    assert BANK.name_of(deal) == part


def test_only_our_own_two_suit_numbers_are_reserved():
    number = DAILY_NUMBERS[-1]
    assert is_reserved(DealId(2, number))
    assert not any(map(is_reserved, [DealId(2, number + 1), DealId(2, number, "kpat")]))


def test_a_line_is_found_by_the_whole_id_whatever_the_line_endings():
    text = "2s-10 D D\r\n\r\n2s-1 1-2\r\n"
    assert [len(find_line(text, DealId(2, number))) for number in (10, 1)] == [2, 1]
    assert find_line(text, DealId(2, 100)) is None
