"""The page as it is before Python runs. The site's builder takes it from `python -m ui.shell`."""

import json

from spider.deal_ids import DealId
from spider.moves import COLUMNS
from ui.art.cards import sprite
from ui.art.felt import web
from ui.bars import Figures, Tool, controls, top_bar
from ui.board.faces import still_cards
from ui.board.layout import fit
from ui.board.scene import draw
from ui.board.stage import Stage
from ui.boot_words import boot_words
from ui.markup import Node, el, to_html
from ui.words import board as words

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
        aria_label=words.BOARD,
        aria_describedby="board-keys",
    )
    tools = (
        Tool("undo", words.UNDO, look="idle"),
        Tool("redo", words.REDO, look="idle"),
        Tool("hint", words.HINT),
        Tool("restart", words.RESTART, look="idle"),
        Tool("more", words.MORE),
    )
    app = el(
        "main",
        top_bar("\N{NO-BREAK SPACE}", Figures(), finished=""),
        el(
            "div",
            web(),
            board,
            el("div", id="flying", aria_hidden="true"),
            el("p", words.BOARD_KEYS, id="board-keys", hidden=True),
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
            el("p", words.LOADING, id="loading-text"),
            id="loading",
        ),
        id="app",
    )
    return [sprite(), app, el("dialog", id="dialog")]


if __name__ == "__main__":
    print(json.dumps({"body": "".join(map(to_html, shell())), "text": boot_words()}))
