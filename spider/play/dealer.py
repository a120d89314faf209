"""Chooses deals for free play: always proved, and never one that the player has met."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from spider.cards import PACKS
from spider.deal_ids import DealId, parse_deal_id
from spider.moves import Line, format_line, parse_line
from spider.play.bank import Bank
from spider.play.documents import Fields, Format, bad_field, field, list_of
from spider.play.ledger import Ledger
from spider.play.results import EXACT_NUMBERS
from spider.play.storage import Vault

_NAME = "deals"
_FRESH_NUMBERS = range(EXACT_NUMBERS // 2, EXACT_NUMBERS)  # far above the bank and the dailies
_READY_AHEAD = 3
_SPARE_PROOFS = 12


@dataclass(frozen=True, slots=True)
class Deals:
    met: dict[int, list[int]]  # by suit count: the bank's deals that were shown but not finished
    fresh: list[DealId]  # proved here, and not yet dealt
    proofs: dict[DealId, str]  # winning lines of deals outside the bank, the oldest first


_NO_DEALS = Deals({suits: [] for suits in PACKS}, [], {})


def _encode(deals: Deals) -> Fields:
    return {
        "met": {f"{suits}s": numbers for suits, numbers in deals.met.items()},
        "fresh": list(map(str, deals.fresh)),
        "proofs": {str(deal): line for deal, line in deals.proofs.items()},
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
    return Deals({suits: list_of(met, f"{suits}s", int) for suits in PACKS}, fresh, proofs)


DEALS = Format("deals", _encode, _decode)


class Dealer:
    def __init__(
        self, vault: Vault, ledger: Ledger, bank: Bank, entropy: Callable[[], int]
    ) -> None:
        self._vault, self._ledger, self._bank, self._entropy = vault, ledger, bank, entropy

    @property
    def deals(self) -> Deals:
        return self._vault.read(_NAME, DEALS) or _NO_DEALS

    def check(self) -> None:
        self._vault.read(_NAME, DEALS)

    def next_deal(self, suits: int) -> DealId | None:
        """Any of the bank's deals not yet met; after those, a fresh one if one is ready."""
        if unmet := self._unmet(suits):
            return DealId(suits, unmet[self._entropy() % len(unmet)])
        return next(iter(self._fresh(suits)), None)

    def meet(self, deal: DealId) -> None:
        """Never offer this deal again."""
        deals = self.deals
        shown = deals.met[deal.suits] + ([deal.number] if self._bank.name_of(deal) else [])
        unfinished = sorted(set(shown) - self._ledger.finished_deals(deal.suits))
        fresh = [other for other in deals.fresh if other != deal]
        proofs = dict(sorted(deals.proofs.items(), key=lambda proof: proof[0] == deal))
        self._save(Deals(deals.met | {deal.suits: unfinished}, fresh, proofs))

    def candidate(self, suits: int) -> DealId:
        """A deal outside the bank, which nobody has proved yet."""
        place, proofs = self._entropy(), self.deals.proofs
        while True:
            deal = DealId(suits, _FRESH_NUMBERS[place % len(_FRESH_NUMBERS)])
            if deal not in proofs and not self._ledger.has_finished(deal):
                return deal
            place += 1

    def wanted_fresh_deal(self, suits: int) -> DealId | None:
        """A deal to prove now, because the ones that are ready will soon run out."""
        ready = len(self._unmet(suits)) + len(self._fresh(suits))
        return self.candidate(suits) if ready < _READY_AHEAD else None

    def proof(self, deal: DealId) -> Line | None:
        """The solver's line for a deal outside the bank."""
        line = self.deals.proofs.get(deal)
        return None if line is None else parse_line(line)

    def is_proved(self, deal: DealId) -> bool:
        return self._bank.name_of(deal) is not None or deal in self.deals.proofs

    def add_proof(self, deal: DealId, line: Line, fresh: bool = False) -> None:
        """A `fresh` deal is kept ready for a new game."""
        deals = self.deals
        waiting = [other for other in deals.fresh if not self._ledger.has_finished(other)]
        room = sum(other.suits == deal.suits for other in waiting) < _SPARE_PROOFS
        if fresh and room and deal not in deals.proofs:
            waiting.append(deal)
        self._save(Deals(deals.met, waiting, deals.proofs | {deal: format_line(line)}))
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
        self._save(Deals(met, deals.fresh, theirs | deals.proofs))

    def _save(self, deals: Deals) -> None:
        old = [deal for deal in deals.proofs if deal not in deals.fresh][:-_SPARE_PROOFS]
        proofs = {deal: line for deal, line in deals.proofs.items() if deal not in old}
        self._vault.write(_NAME, DEALS, replace(deals, proofs=proofs))

    def _unmet(self, suits: int) -> list[int]:
        met = self._ledger.finished_deals(suits).union(self.deals.met[suits])
        return [number for number in self._bank.numbers[f"{suits}s"] if number not in met]

    def _fresh(self, suits: int) -> list[DealId]:
        ready = [deal for deal in self.deals.fresh if deal.suits == suits]
        return [deal for deal in ready if not self._ledger.has_finished(deal)]
