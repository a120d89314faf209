"""Chooses deals for free play: as hard as asked, and never one that the player has met."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from typing import NamedTuple, TypeVar

from spider.cards import PACKS
from spider.deal_ids import DealId, parse_deal_id
from spider.difficulty import GRADES, Difficulty
from spider.moves import Line, format_line, parse_line
from spider.play.bank import Bank, grades_in
from spider.play.documents import Fields, Format, bad_field, field, list_of, one_of, optional
from spider.play.ledger import Ledger
from spider.play.results import EXACT_NUMBERS
from spider.play.storage import Vault

T = TypeVar("T")

_NAME = "deals"
_FRESH_NUMBERS = range(EXACT_NUMBERS // 2, EXACT_NUMBERS)  # far above the bank and the dailies
_READY_AHEAD = 3
_SPARE_PROOFS = 12
_SPARE_LABELS = 24


class Label(NamedTuple):
    """What is known of a deal outside the bank: its grade, or that it was dealt as Random."""

    difficulty: Difficulty
    fair_line: str = ""  # for an easy one


@dataclass(frozen=True, slots=True)
class Deals:
    met: dict[int, list[int]]  # by suit count: the bank's deals that were shown but not finished
    fresh: list[DealId]  # proved here, and not yet dealt
    proofs: dict[DealId, str]  # winning lines of deals outside the bank, the oldest first
    labels: dict[DealId, Label] = dataclass_field(default_factory=dict)  # the oldest first


_NO_DEALS = Deals({suits: [] for suits in PACKS}, [], {})


def _encode(deals: Deals) -> Fields:
    return {
        "met": {f"{suits}s": numbers for suits, numbers in deals.met.items()},
        "fresh": list(map(str, deals.fresh)),
        "proofs": {str(deal): line for deal, line in deals.proofs.items()},
        "labels": {str(deal): label._asdict() for deal, label in deals.labels.items()},
    }


def _decode(fields: Fields) -> Deals:
    met, lines = field(fields, "met", dict), field(fields, "proofs", dict)
    fresh = list(map(parse_deal_id, list_of(fields, "fresh", str)))
    if len(lines) > len(fresh) + _SPARE_PROOFS or len(fresh) > _SPARE_PROOFS * len(PACKS):
        raise bad_field("proofs")
    proofs = {
        parse_deal_id(deal): format_line(parse_line(field(lines, deal, str))) for deal in lines
    }
    if not proofs.keys() >= set(fresh):
        raise bad_field("fresh")
    labelled = optional(fields, "labels", dict) or {}
    if len(labelled) > len(fresh) + _SPARE_LABELS:
        raise bad_field("labels")
    labels = {parse_deal_id(deal): _decode_label(field(labelled, deal, dict)) for deal in labelled}
    return Deals({suits: list_of(met, f"{suits}s", int) for suits in PACKS}, fresh, proofs, labels)


def _decode_label(fields: Fields) -> Label:
    fair_line = format_line(parse_line(field(fields, "fair_line", str)))
    return Label(one_of(fields, "difficulty", (*GRADES, Difficulty.RANDOM)), fair_line)


DEALS = Format("deals", _encode, _decode)


class Dealer:
    def __init__(
        self, vault: Vault, ledger: Ledger, bank: Bank, entropy: Callable[[], int]
    ) -> None:
        self._vault, self._ledger, self._bank, self._entropy = vault, ledger, bank, entropy
        self._grades: dict[int, dict[int, Difficulty]] = {}  # the bank's, by suit count and number

    @property
    def deals(self) -> Deals:
        return self._vault.read(_NAME, DEALS) or _NO_DEALS

    def check(self) -> None:
        self._vault.read(_NAME, DEALS)

    def lacks_grades(self, suits: int, difficulty: Difficulty) -> bool:
        """Whether `learn_grades` has to come first. The page starts without the bank's grades."""
        return difficulty in GRADES and suits not in self._grades

    def learn_grades(self, suits: int, text: str) -> None:
        self._grades[suits] = grades_in(text)

    def next_deal(self, suits: int, difficulty: Difficulty = Difficulty.ANY) -> DealId | None:
        """Any of the bank's deals not yet met; after those, a fresh one if one is ready."""
        if difficulty is Difficulty.RANDOM:
            deal = self.candidate(suits)
            self._label(deal, Label(difficulty))
            return deal
        if self.lacks_grades(suits, difficulty):
            return None
        if unmet := self._unmet(suits, difficulty):
            return DealId(suits, unmet[self._entropy() % len(unmet)])
        return next(iter(self._fresh(suits, difficulty)), None)

    def meet(self, deal: DealId) -> None:
        """Never offer this deal again."""
        deals = self.deals
        shown = deals.met[deal.suits] + ([deal.number] if self._bank.name_of(deal) else [])
        unfinished = sorted(set(shown) - self._ledger.finished_deals(deal.suits))
        fresh = [other for other in deals.fresh if other != deal]
        proofs = dict(sorted(deals.proofs.items(), key=lambda proof: proof[0] == deal))
        labels = dict(sorted(deals.labels.items(), key=lambda label: label[0] == deal))
        self._save(Deals(deals.met | {deal.suits: unfinished}, fresh, proofs, labels))

    def candidate(self, suits: int) -> DealId:
        """A deal outside the bank, which nobody has proved yet."""
        place, known = self._entropy(), {*self.deals.proofs, *self.deals.labels}
        while True:
            deal = DealId(suits, _FRESH_NUMBERS[place % len(_FRESH_NUMBERS)])
            if deal not in known and not self._ledger.has_finished(deal):
                return deal
            place += 1

    def wanted_fresh_deal(
        self, suits: int, difficulty: Difficulty = Difficulty.ANY
    ) -> DealId | None:
        """A deal to prove now, because the ones that are ready will soon run out."""
        if difficulty is Difficulty.RANDOM or self.lacks_grades(suits, difficulty):
            return None
        ready = len(self._unmet(suits, difficulty)) + len(self._fresh(suits, difficulty))
        return self.candidate(suits) if ready < _READY_AHEAD else None

    def proof(self, deal: DealId) -> Line | None:
        """The solver's line for a deal outside the bank."""
        line = self.deals.proofs.get(deal)
        return None if line is None else parse_line(line)

    def is_proved(self, deal: DealId) -> bool:
        return self._bank.name_of(deal) is not None or deal in self.deals.proofs

    def is_random(self, deal: DealId) -> bool:
        """Whether it was dealt to a player who would rather not know if it can be won."""
        return self._difficulty(deal) is Difficulty.RANDOM

    def grade(self, deal: DealId) -> Difficulty | None:
        """As it was measured here, for a deal outside the bank."""
        return None if self.is_random(deal) else self._difficulty(deal)

    def add_grade(self, deal: DealId, grade: Difficulty, fair_line: Line = ()) -> None:
        self._label(deal, Label(grade, format_line(fair_line)))
        self._vault.flush()

    def add_proof(self, deal: DealId, line: Line, fresh: bool = False) -> None:
        """A `fresh` deal is kept ready for a new game."""
        deals = self.deals
        waiting = [other for other in deals.fresh if not self._ledger.has_finished(other)]
        if fresh and deal not in deals.proofs:
            alike = [other for other in waiting if other.suits == deal.suits]
            if len(alike) >= _SPARE_PROOFS:
                waiting.remove(alike[0])  # those that wait may all be of other grades
            waiting.append(deal)
        self._save(replace(deals, fresh=waiting, proofs=deals.proofs | {deal: format_line(line)}))
        self._vault.flush()

    def count_unmet(self, other: Deals) -> int:
        """How many of the deals that another device has shown could still be dealt here."""
        return sum(len({*other.met[suits]}.intersection(self._unmet(suits))) for suits in PACKS)

    def merge(self, other: Deals) -> None:
        """Take in another device's deals. Its fresh ones stay with it, or both would deal them."""
        deals = self.deals
        met = {suits: sorted({*deals.met[suits], *other.met[suits]}) for suits in PACKS}
        theirs = {
            deal: line
            for deal, line in other.proofs.items()
            if deal not in other.fresh and deal not in deals.proofs
        }
        labels = {
            deal: label
            for deal, label in other.labels.items()
            if deal not in other.fresh and deal not in deals.labels
        }
        self._save(Deals(met, deals.fresh, theirs | deals.proofs, labels | deals.labels))

    def _label(self, deal: DealId, label: Label) -> None:
        self._save(replace(self.deals, labels=self.deals.labels | {deal: label}))

    def _difficulty(self, deal: DealId) -> Difficulty | None:
        label = self.deals.labels.get(deal)
        return label.difficulty if label else None

    def _save(self, deals: Deals) -> None:
        proofs = _latest(deals.proofs, _SPARE_PROOFS, besides=deals.fresh)
        labels = _latest(deals.labels, _SPARE_LABELS, besides=deals.fresh)
        self._vault.write(_NAME, DEALS, replace(deals, proofs=proofs, labels=labels))

    def _unmet(self, suits: int, difficulty: Difficulty = Difficulty.ANY) -> list[int]:
        met = self._ledger.finished_deals(suits).union(self.deals.met[suits])
        unmet = [number for number in self._bank.numbers[f"{suits}s"] if number not in met]
        if difficulty is Difficulty.ANY:
            return unmet
        return [number for number in unmet if self._grades[suits].get(number) is difficulty]

    def _fresh(self, suits: int, difficulty: Difficulty) -> list[DealId]:
        ready = [deal for deal in self.deals.fresh if deal.suits == suits]
        if difficulty is not Difficulty.ANY:
            ready = [deal for deal in ready if self.grade(deal) is difficulty]
        return [deal for deal in ready if not self._ledger.has_finished(deal)]


def _latest(known: dict[DealId, T], most: int, besides: list[DealId]) -> dict[DealId, T]:
    old = [deal for deal in known if deal not in besides][:-most]
    return {deal: value for deal, value in known.items() if deal not in old}
