"""Our solver's line from a deal's opening: from the bank, or as it was proved on this device."""

from collections.abc import Callable

from spider.deal_ids import DealId
from spider.moves import Line
from spider.play.bank import find_line
from spider.play.session import Session
from ui.kit.host import Host


def fetch_stored_line(
    session: Session, host: Host, deal: DealId | None, done: Callable[[Line | None], object]
) -> None:
    if deal and (part := session.bank.name_of(deal)):
        host.fetch(f"deals/{part}.txt", lambda text: done(find_line(text, deal) if text else None))
    else:
        done(session.dealer.proof(deal) if deal else None)
