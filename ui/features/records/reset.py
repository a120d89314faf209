"""The question before a level's records are reset."""

from collections.abc import Callable
from functools import partial

from spider.play.results import DAILY_LEVEL
from spider.play.session import Session
from spider.text import _, ngettext
from ui.kit.markup import Child, el
from ui.kit.widgets import Offer, menu_item
from ui.state.cover import Cover
from ui.state.question import Question


def reset_question(
    session: Session, cover: Cover, level: int, save_backup: Callable[[], object]
) -> Question:
    played = session.records(level).played

    def body() -> Child:
        loss = ngettext(
            "{n} game will no longer count. Its best time, scores and streaks go with it.",
            "{n} games will no longer count. Their best time, scores and streaks go with them.",
            played,
        )
        # Translators: "it" is the backup, and "them" the records.
        note = _("Importing it can bring them back")
        backup = menu_item("download", _("Save a backup first"), save_backup, note)
        return el("p", loss), el("div", backup, class_="menu-list")

    if level == DAILY_LEVEL:
        title = _("Reset the daily’s records?")
    else:
        title = ngettext(
            "Reset the records for {n} suit?", "Reset the records for {n} suits?", level
        )
    return Question(cover, title, body, Offer(_("Reset"), partial(session.reset_records, level)))
