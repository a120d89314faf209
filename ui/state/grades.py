"""A deal's grade: from the bank, as it was measured on this device, or measured now."""

from collections.abc import Callable

from spider.deal_ids import DealId
from spider.difficulty import Difficulty
from spider.play.bank import grades_file, grades_in
from spider.play.session import Session
from spider.solver.requests import Graded, GradeDeal
from spider.text import pgettext
from ui.kit.host import Cancel, Host
from ui.worker.client import Searches


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        # Translators: five short buttons side by side. This one is a game of any difficulty.
        Difficulty.ANY: pgettext("difficulty", "Any"),
        Difficulty.EASY: pgettext("difficulty", "Easy"),
        Difficulty.MEDIUM: pgettext("difficulty", "Medium"),
        Difficulty.HARD: pgettext("difficulty", "Hard"),
        Difficulty.RANDOM: pgettext("difficulty", "Random"),
    }[difficulty]


def find_grade(
    session: Session,
    host: Host,
    searches: Searches,
    deal: DealId,
    done: Callable[[Difficulty | None], object],
) -> Cancel:
    """`done` is told None if the grade cannot be had. Cancelling ends a measurement."""

    def measured(graded: Graded) -> None:
        session.dealer.add_grade(deal, *graded)
        done(graded.grade)

    if part := session.bank.name_of(deal):
        host.fetch(grades_file(part), lambda text: done(grades_in(text or "").get(deal.number)))
    elif grade := session.dealer.grade(deal):
        done(grade)
    else:
        request = GradeDeal(deal)
        return searches.ask(request, measured, failed=lambda: done(None), background=True).cancel
    return lambda: None
