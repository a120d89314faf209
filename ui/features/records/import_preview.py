"""Every change that importing a backup would make, shown before any is made."""

from collections import Counter
from collections.abc import Callable

from spider.play.game import Mode
from spider.play.importing import ImportChanges
from spider.play.merging import Fate, MergedGame
from spider.text import _, ngettext
from ui.features.records.levels import level_names
from ui.kit.markup import Child, Node, el
from ui.kit.widgets import actions, button, switch
from ui.state.cover import Cover, Screen
from ui.state.wording import game_title


class ImportPreview(Screen):
    """`agree` is told whether to bring back results that were reset."""

    name = "backup"

    def __init__(
        self, changes: ImportChanges, cover: Cover, agree: Callable[[bool], object]
    ) -> None:
        self._changes, self._cover, self._agree = changes, cover, agree
        self._undo_resets = False

    def title(self) -> str:
        return _("Import backup?")

    def view(self) -> Child:
        changes = self._changes
        counts = Counter(result.level for result in changes.results)
        lines = [_line(game_title(each.source), _describe(each)) for each in changes.games]
        lines += [
            _line(
                _("Records · {level}", level=name),
                ngettext("Adds {n} result.", "Adds {n} results.", counts[level]),
            )
            for level, name in level_names().items()
            if counts[level]
        ]
        if count := changes.late_days:
            text = ngettext(
                "Fills in {n} day that was won late.",
                "Fills in {n} days that were won late.",
                count,
            )
            lines.append(_line(_("Daily calendar"), text))
        if count := changes.history:
            text = ngettext("Adds the moves of {n} game.", "Adds the moves of {n} games.", count)
            lines.append(_line(_("History"), text))
        if count := changes.exercises:
            text = ngettext(
                "Adds or updates {n} exercise.", "Adds or updates {n} exercises.", count
            )
            lines.append(_line(_("Your mistakes"), text))
        if count := changes.lessons:
            text = ngettext("Marks {n} lesson as done.", "Marks {n} lessons as done.", count)
            lines.append(_line(_("Lessons"), text))
        if count := changes.puzzles:
            text = ngettext("Adds or updates {n} result.", "Adds or updates {n} results.", count)
            lines.append(_line(_("Daily puzzle"), text))
        if count := len(changes.settings):
            text = ngettext("Changes {n} setting.", "Changes {n} settings.", count)
            lines.append(_line(_("Settings"), text))
        if changes.deals:
            # Translators: "them" is the deals that were played on the other device.
            text = _("Remembers them, so that none comes up again as new.")
            lines.append(_line(_("Games seen on the other device"), text))
        return [
            el("ul", lines, class_="changes") if lines else None,
            self._reset_switch(),
            el("p", _("Nothing here is lost, and no game is counted twice."), class_="aside"),
            actions(
                button(_("Cancel"), lambda: self._cover.open(self.back)),
                button(_("Import"), lambda: self._agree(self._undo_resets), look="primary"),
            ),
        ]

    def _reset_switch(self) -> Child:
        if not (count := self._changes.reset_results):
            return None
        label = ngettext(
            "Bring back {n} result that you reset", "Bring back {n} results that you reset", count
        )
        return switch(label, self._undo_resets, self._choose)

    def _choose(self, undo_resets: bool) -> None:
        self._undo_resets = undo_resets


def _line(subject: str, change: str) -> Node:
    return el("li", subject, " ", el("small", change))


def _describe(arrival: MergedGame) -> str:
    fate, source, game = arrival
    if fate is Fate.SET_ASIDE:
        return _("It has ended on the other device. Your copy stays, as practice.")
    if game.outcome:
        return _("Brings in the finished game.")
    if fate is Fate.CARRIED_ON:
        return ngettext(
            "Carries your game on to move {n}.", "Carries your game on to move {n}.", game.moves
        )
    if source.mode is not Mode.PRACTICE and fate is Fate.ADDED_AS_PRACTICE:
        return _("Joins Your games as practice. The game that you have here is kept.")
    return ngettext("Joins Your games, at move {n}.", "Joins Your games, at move {n}.", game.moves)
