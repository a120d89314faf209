"""Chooses deals for free play: always proved, and never one that the player has met."""

from collections.abc import Callable
from dataclasses import dataclass, replace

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
    met: tuple[str, ...] = ()  # the bank's deals that were shown, and have no result to say so
    fresh: tuple[str, ...] = ()  # proved here, and not yet dealt
    proofs: tuple[tuple[str, str], ...] = ()  # (deal outside the bank, winning line), oldest first

    def merged(self, other: "Deals") -> "Deals":
        proofs = dict(self.proofs) | dict(other.proofs) | dict(self.proofs)
        met = dict.fromkeys(self.met + other.met)
        return Deals(tuple(met), self.fresh, tuple(proofs.items()))


def _encode(deals: Deals) -> Fields:
    return {"met": " ".join(deals.met), "fresh": list(deals.fresh), "proofs": dict(deals.proofs)}


def _decode(fields: Fields) -> Deals:
    proofs = field(fields, "proofs", dict)
    fresh = list_of(fields, "fresh", str)
    if not set(fresh) <= proofs.keys():
        raise bad_field("fresh")
    for deal in proofs:
        parse_deal_id(deal)
        parse_line(field(proofs, deal, str))
    return Deals(tuple(field(fields, "met", str).split()), tuple(fresh), tuple(proofs.items()))


DEALS = Format("deals", _encode, _decode)


class Dealer:
    def __init__(self, vault: Vault, ledger: Ledger, bank: Bank, entropy: Callable[[], int]):
        self._vault, self._ledger, self._bank, self._entropy = vault, ledger, bank, entropy

    @property
    def deals(self) -> Deals:
        return self._vault.read(_NAME, DEALS) or Deals()

    def save(self, deals: Deals) -> None:
        self._vault.write(_NAME, DEALS, deals)

    def next_deal(self, suits: int) -> DealId | None:
        """Any of the bank's deals not yet met; after those, a fresh one if one is ready."""
        if unmet := self._unmet(suits):
            return DealId(suits, unmet[self._entropy() % len(unmet)])
        return next(iter(self._fresh(suits)), None)

    def meet(self, deal: DealId) -> None:
        """Never offer this deal again."""
        deals, name = self.deals, str(deal)
        finished = self._finished(deal.suits)
        prefix = f"{deal.suits}s-"
        met = [
            other
            for other in deals.met
            if other != name and not _numbered_in(other, prefix, finished)
        ]
        if self._bank.name_of(deal):
            met.append(name)
        fresh = tuple(other for other in deals.fresh if other != name)
        self.save(replace(deals, met=tuple(met), fresh=fresh))

    def candidate(self, suits: int) -> DealId:
        """A deal outside the bank, which nobody has proved yet."""
        place = self._entropy()
        while True:
            deal = DealId(suits, _FRESH_NUMBERS[place % len(_FRESH_NUMBERS)])
            if not self._ledger.has_finished(deal) and self.proof(deal) is None:
                return deal
            place += 1

    def runs_short(self, suits: int) -> bool:
        return len(self._unmet(suits)) + len(self._fresh(suits)) < _READY_AHEAD

    def proof(self, deal: DealId) -> str | None:
        return dict(self.deals.proofs).get(str(deal))

    def add_proof(self, deal: DealId, line: Line, fresh: bool) -> None:
        deals, name = self.deals, str(deal)
        queue = (*deals.fresh, name) if fresh and self.proof(deal) is None else deals.fresh
        proofs = dict(deals.proofs) | {name: format_line(line)}
        for old in [other for other in proofs if other not in queue][:-_SPARE_PROOFS]:
            del proofs[old]
        self.save(Deals(deals.met, queue, tuple(proofs.items())))

    def _finished(self, suits: int) -> set[int]:
        return {result.deal for result in self._ledger.results(suits)}

    def _unmet(self, suits: int) -> list[int]:
        finished, met = self._finished(suits), set(self.deals.met)
        numbers = self._bank.numbers[f"{suits}s"]
        return [n for n in numbers if n not in finished and f"{suits}s-{n}" not in met]

    def _fresh(self, suits: int) -> list[DealId]:
        ready = map(parse_deal_id, self.deals.fresh)
        return [d for d in ready if d.suits == suits and not self._ledger.has_finished(d)]


def _numbered_in(deal: str, prefix: str, numbers: set[int]) -> bool:
    digits = deal.removeprefix(prefix)
    return len(digits) < len(str(EXACT_NUMBERS)) and digits.isdecimal() and int(digits) in numbers
