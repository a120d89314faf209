"""The whole page as plain data, drawn from the app's state."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from spider.moves import COLUMNS
from spider.play.settings import Theme
from spider.table import Column, Table
from spider.text import _, clock_text, ngettext
from ui.app import App
from ui.bars import Doors, Figures, Stock, Tool, card_counter, controls, top_bar
from ui.board.overlay import overlay
from ui.board.scene import Scene, draw
from ui.board.stage import Stage
from ui.kit.markup import Node, el
from ui.kit.widgets import button, icon_button
from ui.state.display import DailyStanding, Notice
from ui.state.intents import Do, OpenDaily
from ui.state.play import Prospect
from ui.state.status import Message
from ui.state.wording import game_title

_NO_DIALOG = el("dialog", id="dialog")


class Page(NamedTuple):
    state: str
    looks: dict[str, str]  # the root element's other data attributes
    top: Node
    bottom: Node
    dialog: Node
    veil: Node


def page(app: App) -> Page:
    shown = stage(app)
    above, below = _top(app, shown.table), _bottom(app, shown)
    veil = el("div", app.display.veil.first(), id="veil")
    return Page(page_state(app), _looks(app), above, below, _dialog(app), veil)


def top(app: App) -> Node:
    return _top(app, stage(app).table)


def board(app: App) -> tuple[Scene, Node]:
    """The cards, and what is drawn over them."""
    play, display = app.play, app.display
    shown, lift = stage(app), display.lift.first()
    if display.veil.first():
        shown = Stage(replace(shown.table, columns=(Column(0, ()),) * COLUMNS))
    scene = draw(
        shown, display.layout, lift, play.drill or play.game.tag, play.settings.dim_unmovable
    )
    return scene, overlay(shown, display.layout, bool(lift and lift.spread), display.celebrating)


def stage(app: App) -> Stage:
    display, message = app.display, app.status.message
    if app.cover.panel and not app.play.drill:
        return app.cover.panel.stage()
    marks = (*message.marks, *(mark for marks in display.marks.all() for mark in marks))
    if not app.play.drill and (table := display.played_out.first()):
        return Stage(table, marks)
    shown = Stage(app.play.table, marks, stock_look=message.stock_look, route=app.play.route)
    move, lift = app.suggestion.move, display.lift.first()
    return shown.pointing_at(move) if move and (not lift or lift.spread) else shown


def page_state(app: App) -> str:
    if app.play.drill:
        return "playing"
    if (outcome := app.play.game.outcome) and not app.display.played_out.first():
        return outcome.value
    return "stuck" if app.play.prospect is Prospect.STUCK else "playing"


def _looks(app: App) -> dict[str, str]:
    settings, theme = app.play.settings, app.play.settings.theme
    if theme is Theme.SYSTEM:
        theme = Theme.DARK if app.host.prefers_dark else Theme.LIGHT
    flags = {"four-colour": settings.four_colour, "left-handed": settings.left_handed}
    chosen = {"theme": theme.value, "felt": settings.felt.value}
    return chosen | {name: "" for name, on in flags.items() if on}


def _top(app: App, table: Table) -> Node:
    game, settings = app.play.on_board, app.play.settings
    clock = clock_text(app.play.session.seconds)
    figures = Figures(
        game.moves,
        game.undos,
        clock,
        game.points(settings.classic_score),
        settings.hide_clock_and_score or bool(app.play.drill),
    )
    title = game_title(game)
    if drill := app.play.drill:
        title = drill.title()
    elif panel := app.cover.panel:  # which covers the stock
        title = ngettext(
            "{title} · {n} deal left",
            "{title} · {n} deals left",
            table.deals_left,
            title=panel.title(),
        )
    elif game.deal_id and not app.play.session.proved:
        title = (
            # Translators: a plain shuffle, which has not been checked to be winnable.
            _("{title} · not proved", title=title)
            if app.play.session.dealer.is_random(game.deal_id)
            else _("{title} · not yet proved", title=title)
        )
    return top_bar(title, figures, table.finished, _doors(app))


def _doors(app: App) -> Doors:
    if app.cover.panel:
        return Doors(shut=True)
    action = app.intents.action
    return Doors(
        new=action(Do.SHOW_NEW_GAME),
        daily=action(OpenDaily()),
        coach=action(Do.OPEN_COACH),
        pause=action(Do.PAUSE),
        paused=app.play.paused,
        standing=app.display.daily.first() or DailyStanding(),
    )


def _bottom(app: App, stage: Stage) -> Node:
    settings = app.play.settings
    strips = filter(None, (app.display.verdict.first(), *app.display.notices.all()))
    notices = [_notice(strip) if isinstance(strip, Notice) else strip for strip in strips]
    if drill := app.play.drill:
        look = f"notice sheet drill {drill.name}"
        notices = [el("section", drill.view(), class_=look, aria_label=drill.title())]
    if (panel := app.cover.panel) and not drill:
        below = el(
            "section",
            panel.view(),
            class_=f"panel sheet {panel.name}",
            aria_label=panel.title(),
            tabindex=-1,
            data_key=id(panel),
        )
    else:
        deal, deals_left = app.intents.action(Do.DEAL), stage.table.deals_left
        below = controls(_tools(app), Stock(deals_left, settings.card_back, deal, stage.stock_look))
    counter = card_counter(stage.table if settings.card_counter else None)
    return el("div", counter, el("div", notices, id="notices"), _message(app), below, id="bottom")


def _tools(app: App) -> tuple[Tool, ...]:
    game, drill, action = app.play.on_board, app.play.drill, app.intents.action
    back, ahead, begun = (
        "" if can and not game.outcome else "idle"
        for can in (game.can_undo, game.history.can_redo, game.history.can_undo)
    )
    if drill:
        hint = Tool("hint", _("Hint"), action(Do.HINT) if drill.hints else None)
    elif app.play.prospect is Prospect.CAN_FINISH:
        # Translators: a verb, in place of Hint: play the rest of a won game automatically.
        hint = Tool("finish", _("Finish"), action(Do.FINISH), "offered")
    else:
        hint = Tool("hint", _("Hint"), action(Do.HINT), "idle" if game.outcome else "")
    tools = (
        Tool("undo", _("Undo"), action(Do.UNDO), back),
        Tool("redo", _("Redo"), action(Do.REDO), ahead),
        hint,
        Tool("restart", _("Restart"), action(Do.RESTART), begun),
        Tool("more", _("More"), None if drill else action(Do.SHOW_MENU)),
    )
    return tuple(tool for tool in tools if tool.act)


def _message(app: App) -> Node:
    message = Message() if app.display.veil.first() else app.status.message  # it may name cards
    text, offers = message.text, message.offers
    if not app.play.drill and (prompt := app.display.prompt.first()):
        text, offers = text or prompt.text, (*prompt.offers, *offers)
    return el("div", _status(message, text), [button(*offer) for offer in offers], id="message")


@lru_cache(maxsize=1)
def _status(message: Message, text: str) -> Node:
    look = "said refusal" if message.refusal else "said"
    notes = [(" ", el("small", note)) for note in message.notes]
    return el(
        "p",
        el("span", text, notes, class_=look, data_key=message.number if text else None),
        el(
            "span",
            f" {message.spoken}" if message.spoken else None,
            class_="spoken",
            data_key=f"{message.number}.{message.afterwords}",
        ),
        id="status",
        role="status",
        aria_atomic="false",
    )


def _notice(notice: Notice) -> Node:
    return el(
        "div",
        el("p", notice.text, role="alert"),
        el("div", [button(*offer) for offer in notice.offers], class_="choices")
        if notice.offers
        else None,
        # Translators: closes a notice.
        icon_button("close", _("Dismiss"), notice.dismiss) if notice.dismiss else None,
        class_="notice sheet",
    )


def _dialog(app: App) -> Node:
    cover, screen = app.cover, app.cover.screen
    if screen is None:
        return _NO_DIALOG
    body = screen.view()
    head = el(
        "div",
        icon_button("back", _("Back"), lambda: cover.open(screen.back)) if screen.back else None,
        el("h2", screen.title(), id="dialog-title", tabindex=-1),
        icon_button("close", _("Close"), cover.close),
        class_="dialog-head",
        data_key=id(screen),
    )
    return el(
        "dialog",
        head,
        # It can scroll, so the keyboard must be able to reach it.
        el("div", body, class_="dialog-body", tabindex=0, data_key=id(screen)),
        id="dialog",
        class_=screen.name,
        aria_labelledby="dialog-title",
    )
