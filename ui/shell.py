"""The page as it is before Python runs. The site's builder takes it from `python -m ui.shell`."""

import json

from spider.deal_ids import DealId
from spider.moves import COLUMNS
from spider.text import _
from ui.art.felt import web
from ui.art.sprite import draw_sprite
from ui.bars import Figures, Tool, controls, top_bar
from ui.board.faces import still_cards
from ui.board.layout import fit
from ui.board.scene import draw
from ui.board.stage import Stage
from ui.boot_words import boot_words
from ui.kit.markup import Node, el, to_html

# Scaled to any board, a phone's layout cut to this height gives nearly the real size of card.
_PHONE = fit(390, 600)
_CUT_HEIGHT = 225


def shell() -> list[Node]:
    table = DealId(1, 1).opening().table
    board = el(
        "svg",
        el(
            "g",
            [el("rect", data_slot=slot + 1, role="group") for slot in range(COLUMNS)],
            id="slots",
        ),
        still_cards(draw(Stage(table), _PHONE), face_down=True),
        el("g", id="overlay"),
        el("g", id="hand"),
        id="board",
        viewBox=f"0 0 {_PHONE.width} {_CUT_HEIGHT}",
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
    app = el(
        "main",
        top_bar("\N{NO-BREAK SPACE}", Figures(), finished=""),
        el(
            "div",
            web(),
            board,
            el("div", id="flying", aria_hidden="true"),
            el("div", id="veil"),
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
            el("div", id="notices"),
            el("div", el("p", id="status", role="status"), id="message"),
            controls(tools, table.deals_left),
            id="bottom",
        ),
        el(
            "div",
            el("progress", id="loading-progress", value=0, aria_labelledby="loading-text"),
            el("p", _("Shuffling…"), id="loading-text"),
            id="loading",
        ),
        id="app",
    )
    return [draw_sprite(), app, el("dialog", id="dialog")]


if __name__ == "__main__":
    print(json.dumps({"body": "".join(map(to_html, shell())), "text": boot_words()}))
