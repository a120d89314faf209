"""The page's entry point."""

import gc

import js

from spider.play.bank import Bank
from spider.play.session import Session
from spider.text import Language, use_language
from ui.app import App
from ui.browser.handlers import Handlers
from ui.browser.host import BrowserHost
from ui.browser.intl import Intl
from ui.browser.storage import DeviceClock, LocalStore, entropy
from ui.browser.view import View
from ui.state.intents import Do


def start() -> None:
    boot = js.spiderBoot
    use_language(Language(conventions=Intl(js.document.documentElement.lang)))
    store = LocalStore(boot.scope)
    session = Session(store, Bank.from_json(boot.bank), DeviceClock(), entropy)
    host = BrowserHost(redraw=lambda: view.draw())
    app = App(host, session)
    view: View = View(app)
    app.start(js.location.hash, visible=not js.document.hidden)
    view.start()
    Handlers(app, view, host, store).listen()
    gc.freeze()  # so that no later collection walks through all that has been loaded
    gc.enable()
    for name in js.spiderEarlyPresses:
        # The press was meant for the table, not for what is over it.
        if app.cover.screen or app.cover.panel:
            break
        if name == "finish":
            app.intents.send(Do.FINISH_WHEN_FOUND)
        else:
            js.document.querySelector(f"[data-action={name}]").click()
