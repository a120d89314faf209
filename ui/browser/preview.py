"""Stores a picture of the page as it is left, which site/preview.js shows on the next visit."""

import json
from contextlib import suppress

import js

from spider.play.storage import Store, StoreError
from ui.app import App
from ui.board.faces import still_cards
from ui.board.scene import draw
from ui.board.stage import Stage
from ui.kit.markup import Node, el
from ui.page import page

_KEY = "preview"
_OPENING = '{"version":2,'
_OURS = ('{"version":1,', _OPENING)


def store_preview(app: App, store: Store) -> None:
    shown, layout, play = page(app), app.display.layout, app.play
    scene = draw(Stage(play.table), layout, dim=play.settings.dim_unmovable)
    cards = el("g", still_cards(scene), id="cards")
    counter, *_, controls = shown.bottom.children
    picture = {
        "looks": shown.looks,
        "language": app.host.languages.current,
        "fragment": js.location.hash,
        "viewBox": f"0 0 {layout.width} {layout.height}",
        "parts": []
        if app.cover.panel or play.paused
        else list(map(_plain, (shown.top, cards, counter, controls))),
    }
    with suppress(StoreError):
        # Like everything stored, what we cannot read is left alone.
        if (store.get(_KEY) or _OPENING).startswith(_OURS):
            store.set(_KEY, _OPENING + json.dumps(picture, separators=(",", ":"))[1:])


def _plain(node: Node | str) -> object:
    if isinstance(node, str):
        return node
    return [node.tag, node.attributes, [_plain(child) for child in node.children]]
