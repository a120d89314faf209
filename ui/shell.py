"""The page as it is before Python runs. The site's builder takes it from `python -m ui.shell`."""

import json

from spider.deal_ids import DealId
from spider.moves import COLUMNS
from spider.play.settings import Felt
from spider.table import Table
from spider.text import _
from ui.art.felt import woven
from ui.art.sprite import draw_sprite
from ui.bars import Doors, Figures, Stock, Tool, card_counter, controls, top_bar
from ui.board.faces import still_cards
from ui.board.layout import fit
from ui.board.scene import draw
from ui.board.stage import Stage
from ui.boot_words import boot_words
from ui.kit.markup import Node, el, to_html

# Scaled to fit, one of these is close to the real layout on any board: each with its height to fit.
_STAND_INS = {"upright": (fit(390, 550), 225), "wide": (fit(1372, 730), 730)}


def shell() -> list[Node]:
    return [draw_sprite(), app_shell(), el("dialog", id="dialog")]


def app_shell() -> Node:
    table = DealId(1, 1).opening().table
    board = el(
        "svg",
        el(
            "g",
            [el("rect", data_slot=slot + 1, role="group") for slot in range(COLUMNS)],
            id="slots",
        ),
        el("g", _card_backs(table), id="cards"),
        el("g", id="overlay"),
        el("g", id="hand"),
        id="board",
        preserveAspectRatio="xMidYMin meet",
        tabindex=0,
        role="application",
        aria_label=_("Card table"),
        aria_describedby="board-keys",
    )
    tools = (
        Tool("undo", _("Undo"), look="idle"),
        Tool("redo", _("Redo"), look="idle"),
        Tool("hint", _("Hint")),
        Tool("restart", _("Restart"), look="idle"),
        Tool("more", _("More")),
    )
    return el(
        "main",
        el("h1", _("Spider Solitaire"), class_="spoken"),
        el("div", woven(Felt), id="felt"),
        el(
            "div",
            el("div", id="veil"),
            board,
            el("div", id="flying", aria_hidden="true"),
            el(
                "p",
                _(
                    "Left and right arrows choose a column, Enter moves, S reads the column in "
                    "full, and the question mark lists every key."
                ),
                id="board-keys",
                hidden=True,
            ),
            id="table",
        ),
        el(
            "div",
            card_counter(None),
            el("div", id="notices"),
            el("div", el("p", id="status", role="status"), id="message"),
            controls(tools, Stock(table.deals_left)),
            id="bottom",
        ),
        # Last, so that the first press of Tab reaches the board.
        top_bar("\N{NO-BREAK SPACE}", Figures(), "", Doors()),
        el(
            "div",
            el("progress", id="loading-progress", value=0, aria_labelledby="loading-text"),
            # Translators: the first thing shown while the game loads.
            el("p", _("Shuffling…"), id="loading-text"),
            id="loading",
        ),
        id="app",
    )


def _card_backs(table: Table) -> list[Node]:
    return [
        el(
            "svg",
            still_cards(draw(Stage(table), layout), face_down=True),
            class_=name,
            viewBox=f"0 0 {layout.width} {height}",
            preserveAspectRatio="xMidYMin meet",
        )
        for name, (layout, height) in _STAND_INS.items()
    ]


if __name__ == "__main__":
    print(json.dumps({"body": "".join(map(to_html, shell())), "text": boot_words()}))
