"""Findings in words."""

from spider.solver.answer import Verdict
from spider.solver.findings import Chance, Findings
from spider.text import _, ngettext


def describe_answer(verdict: Verdict) -> str:
    return {
        Verdict.WINNABLE: _("Yes, you can still win."),
        Verdict.UNWINNABLE: _("No, this position is lost."),
        Verdict.UNKNOWN: _("No win found yet."),
    }[verdict]


def summarise(found: Findings, won: bool) -> tuple[str, str]:
    """A review's headline, and the sentence under it."""
    if won:
        return _("The win was never lost"), _("Every position of this game was winnable.")
    if found.winnable == found.moves:
        return _("It could still be won"), _(
            "No move lost this game: it ended in a winnable position."
        )
    if found.lost == 0:
        return _("This deal cannot be won"), _(
            "A complete search proves it, so no move was to blame."
        )
    if found.losing_move:
        return _("Move {number} lost the game", number=found.losing_move), _describe_chance(
            found.chance
        )
    if found.winnable is None:
        note = (
            _("It is proved lost after move {number}.", number=found.lost)
            if found.lost
            else _("No position is proved lost, so no move is blamed.")
        )
        return _("No winnable position found yet"), note
    if found.lost:
        # Translators: somewhere between two move numbers.
        headline = _("Lost in moves {first} to {last}", first=found.winnable + 1, last=found.lost)
        return headline, _(
            "It could be won before them, and not after. Which one lost it is not proved."
        )
    if found.winnable == 0:
        return _("Winnable at the start"), _("No position is proved lost, so no move is blamed.")
    return ngettext("Winnable after {n} move", "Winnable after {n} moves", found.winnable), _(
        "No position is proved lost, so no move is blamed."
    )


def _describe_chance(chance: Chance) -> str:
    return {
        Chance.UNJUDGED: _("It could be won before that move, and is proved lost after it."),
        Chance.VISIBLE: _(
            "This could be seen: the Plan hint, which sees no hidden card, keeps the win."
        ),
        Chance.HIDDEN: _("It hung on hidden cards: the Plan hint would have missed it too."),
        Chance.DEEP: _("Every card was in view, but even the Plan hint would have missed it."),
    }[chance]
