"""The whole page as plain data, drawn from the app's state."""

from functools import lru_cache
from typing import NamedTuple

from spider.play.settings import Theme
from spider.table import Table
from ui.app import App, Message
from ui.bars import Figures, Tool, card_counter, controls, game_title, top_bar
from ui.board.overlay import overlay
from ui.board.scene import Scene, draw
from ui.board.stage import Stage
from ui.markup import Node, el
from ui.screen import Choice, Notice
from ui.widgets import button, clock_text, icon_button
from ui.words import board as words

_NO_DIALOG = el("dialog", id="dialog")


class Page(NamedTuple):
    state: str
    looks: dict[str, str]  # the root element's other data attributes
    top: Node
    bottom: Node
    dialog: Node


def page(app: App) -> Page:
    stage = app.stage()
    return Page(_state(app), _looks(app), _top(app, stage.table), _bottom(app, stage), _dialog(app))


def board(app: App) -> tuple[Scene, Node]:
    """The cards, and what is drawn over them."""
    stage, lift = app.stage(), app.hand.lift
    scene = draw(stage, app.layout, lift, app.game.tag, app.settings.dim_unmovable)
    return scene, overlay(stage, app.layout, bool(lift and lift.spread), app.endgame.celebrating)


def _state(app: App) -> str:
    if app.game.outcome and not app.endgame.table_on_show:
        return app.game.outcome.value
    return "stuck" if app.endgame.stuck else "playing"


def _looks(app: App) -> dict[str, str]:
    settings, theme = app.settings, app.settings.theme
    if theme is Theme.SYSTEM:
        theme = Theme.DARK if app.host.prefers_dark else Theme.LIGHT
    flags = {"four-colour": settings.four_colour, "left-handed": settings.left_handed}
    return {"theme": theme.value} | {name: "" for name, on in flags.items() if on}


def _top(app: App, table: Table) -> Node:
    game, settings = app.game, app.settings
    clock = clock_text(app.session.seconds)
    figures = Figures(
        game.moves, game.undos, clock, game.score.total, settings.hide_clock_and_score
    )
    title = game_title(game)
    if app.panel:  # which covers the stock
        title = words.PLAYBACK_TITLE.format(table.deals_left, title=app.panel.title)
    elif game.deal_id and not app.session.proved:
        title = words.NOT_PROVED.format(title=title)
    return top_bar(
        title, figures, table.finished, card_counter(table) if settings.card_counter else None
    )


def _bottom(app: App, stage: Stage) -> Node:
    notices = [
        _notice(notice) if isinstance(notice, Notice) else notice
        for source in app.notice_sources
        for notice in source()
    ]
    if panel := app.panel:
        below = el(
            "section",
            panel.view(),
            class_=f"panel sheet {panel.name}",
            aria_label=panel.title,
            tabindex=-1,
            data_key=id(panel),
        )
    else:
        below = controls(_tools(app), stage.table.deals_left, app.playing.deal, stage.stock_look)
    return el("div", el("div", notices, id="notices"), _message(app), below, id="bottom")


def _tools(app: App) -> tuple[Tool, ...]:
    history, over = app.game.history, app.game.outcome
    back, ahead = (
        "" if can and not over else "idle" for can in (history.can_undo, history.can_redo)
    )
    if app.endgame.finish_on_offer:
        hint = Tool("finish", words.FINISH, app.hints.press, "offered")
    else:
        hint = Tool("hint", words.HINT, app.hints.press, "idle" if over else "")
    return (
        Tool("undo", words.UNDO, app.playing.undo, back),
        Tool("redo", words.REDO, app.playing.redo, ahead),
        hint,
        Tool("restart", words.RESTART, app.playing.restart, back),
        Tool("more", words.MORE, app.open_menu),
    )


def _message(app: App) -> Node:
    message = app.message
    text, offers = message.text, message.offers
    if app.dealing.take_back_offer:
        offers = (app.dealing.take_back_offer, *offers)
    elif app.game.outcome and not app.panel and not app.endgame.table_on_show:
        text = text or words.GAME_OVER
        offers = (
            Choice(words.RESULT, app.endgame.show_result),
            app.dealing.next_game(),
        )
    return el("div", _status(message, text), [button(*offer) for offer in offers], id="message")


@lru_cache(maxsize=1)
def _status(message: Message, text: str) -> Node:
    look = "said refusal" if message.refusal else "said"
    return el(
        "p",
        el("span", text, class_=look, data_key=message.number if text else None),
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
        el("div", [button(*choice) for choice in notice.choices], class_="choices")
        if notice.choices
        else None,
        icon_button("close", words.DISMISS, notice.dismiss) if notice.dismiss else None,
        class_="notice sheet",
    )


def _dialog(app: App) -> Node:
    screen = app.screen
    if screen is None:
        return _NO_DIALOG
    body = screen.view()
    head = el(
        "div",
        icon_button("back", words.BACK, lambda: app.open(screen.back)) if screen.back else None,
        el("h2", screen.title, id="dialog-title", tabindex=-1),
        icon_button("close", words.CLOSE, app.close),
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
