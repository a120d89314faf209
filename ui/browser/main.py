"""The page's entry point."""

import js

from spider.play.bank import Bank
from spider.play.session import Session
from ui.app import App
from ui.browser.events import Events
from ui.browser.host import BrowserHost
from ui.browser.storage import DeviceClock, LocalStore, entropy
from ui.browser.view import View


def start() -> None:
    boot = js.spiderBoot
    store = LocalStore(boot.scope)
    session = Session(store, Bank.from_json(boot.bank), DeviceClock(), entropy)
    host = BrowserHost(redraw=lambda: view.draw())
    app = App(host, session)
    view: View = View(app)
    app.set_visible(not js.document.hidden)
    app.start(js.location.hash)
    view.start()
    Events(app, view, host, store).listen()
    for name in js.spiderEarlyPresses:
        if app.screen or app.panel:  # the press was meant for the table, not for what is over it
            break
        if name == "finish":
            app.endgame.finish_when_found()
        else:
            js.document.getElementById(name).click()
