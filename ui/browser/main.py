"""The page's entry point."""

import gc
import sys

import js

from spider.play.bank import Bank
from spider.play.session import Session
from ui.app import App
from ui.browser.handlers import Handlers
from ui.browser.host import BrowserHost
from ui.browser.late_modules import LateModules
from ui.browser.storage import DeviceClock, LocalStore, entropy
from ui.browser.view import View
from ui.state.intents import Do

_FIRST_FRAME_SECONDS = 0.03


async def start() -> None:
    boot = js.spiderBoot
    sys.meta_path.append(LateModules())
    host = BrowserHost(redraw=lambda: view.draw())  # first, as it sets the language
    store = LocalStore(boot.scope)
    session = Session(store, Bank.from_json(boot.bank), DeviceClock(), entropy)
    app = App(host, session)
    view: View = View(app)
    app.start(js.location.hash, visible=not js.document.hidden)
    # A link that needs a late feature must not show another game first.
    if app.intents.held:
        if fault := await boot.fetchFeatures():
            boot.showFault(fault.key, fault)
            return
        app.complete()
        await host.finish_quietly()  # a puzzle's table is a file of its own
    view.start()
    Handlers(app, view, host, store).listen()
    gc.freeze()  # so that no later collection walks through all that has been loaded
    gc.enable()
    _replay(app, list(js.spiderEarlyPresses))
    host.later(_FIRST_FRAME_SECONDS, lambda: app.intents.send(Do.FETCH_FEATURES))


def _replay(app: App, presses: list[str]) -> None:
    """Press the buttons that were pressed while the page was loading."""
    # They were meant for the table, not for what is over it.
    if not presses or app.cover.screen or app.cover.panel:
        return
    if presses[0] == "finish":
        app.intents.send(Do.FINISH_WHEN_FOUND)
    else:
        js.document.querySelector(f"[data-action={presses[0]}]").click()
    app.intents.after_those_held(lambda: _replay(app, presses[1:]))
