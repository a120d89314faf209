"""Presses every button that can be reached, from several kinds of game, once each."""

import re
from collections import deque
from dataclasses import replace
from functools import partial

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.partial import as_seen
from spider.play.catching_up import add_late_days, days_of_month
from spider.play.draft import Draft, write_draft
from spider.play.links import make_fragment
from spider.position import replay
from spider.table import Column
from tests.coach.samples import BLUNDER, FORK
from tests.play.devices import CHRISTMAS, DAY, WINS
from tests.positions import STUCK
from tests.ui.tab import Tab, nodes
from ui.state.intents import Do, OpenDaily

DEAL = next(iter(WINS))
_SLICES = 3  # of the worker's, after each press: enough for a search to begin


def _first_visit():
    return Tab()


def _under_way():
    tab = Tab(DEAL, card_counter=True)
    tab.send(Do.DEAL)
    return tab


def _stuck():
    tab = Tab(STUCK)
    tab.wait(1)
    tab.work()
    return tab


def _won():
    tab = Tab(DEAL)
    tab.app.play.move(WINS[DEAL])
    tab.wait(5)
    return tab


def _watching():
    return Tab(DealId(1, 1), fragment=make_fragment(DEAL, WINS[DEAL][:9]))


def _about_to_finish():
    tab = Tab(replay(DEAL.opening(), WINS[DEAL][:-2]))
    tab.work()
    return tab


def _reviewed():
    """A day ago, so that its mistake is due."""
    tab = Tab(FORK)
    tab.play(BLUNDER)
    tab.app.play.give_up(tab.game)
    tab.send(Do.SHOW_REVIEW)
    tab.work()
    tab.device.wait(DAY)
    return tab


def _trophy_earned():
    """By catching up on the last gap of a month."""
    tab = Tab()
    tab.device.wait(10 * DAY)
    first, *others = days_of_month(CHRISTMAS)
    add_late_days(tab.session.vault, others)
    tab.send(OpenDaily(first))
    tab.app.play.move(WINS[tab.game.deal_id])
    tab.wait(5)
    return tab


def _asked_for_a_card():
    tab = Tab(fragment=make_fragment(as_seen(DealId(4, 1).opening().table)))
    tab.keys("d", *"7s")
    return tab


def _entering_a_game_under_way():
    tab = Tab(DEAL)
    draft = Draft(replace(DealId(2, 1).opening().table, deals_left=4), just_dealt=False)
    write_draft(tab.session, draft.with_column(0, Column(2, ())))
    tab.send(Do.ENTER_TABLE)
    return tab


def _brought(text):
    tab = Tab(DEAL)
    if screen := tab.app.screen_for_files():
        screen.dropped(text.encode())
    tab.draw()
    return tab


def _puzzle_nudged():
    tab = Tab(fragment="#puzzle")
    tab.send(Do.HINT)
    return tab


def _puzzle_solved():
    tab = _puzzle_nudged()
    if tab.panel:  # the page is also crawled with a feature left out
        tab.app.play.move(tab.panel.puzzle.line)
    tab.wait(5)
    return tab


_STARTS = (
    _first_visit,
    _under_way,
    _stuck,
    _won,
    _watching,
    _about_to_finish,
    _reviewed,
    _asked_for_a_card,
    _entering_a_game_under_way,
    partial(_brought, to_deal_text(as_seen(DEAL.opening().table))),
    partial(_brought, "AS " * 104),
    _trophy_earned,
    _puzzle_nudged,
    _puzzle_solved,
)


def crawl(starts=_STARTS):
    """Yields a tab after each press. Every press is made in a new tab, led there afresh."""
    pressed = set()
    waiting = deque((start, ()) for start in starts)
    while waiting:
        start, way = waiting.popleft()
        tab = start()
        for number in way:
            if number < len(buttons := tab.buttons()):
                _press(tab, buttons[number][1])
        yield tab
        place = type(tab.screen or tab.panel), bool(tab.game.outcome)
        alike = _keys_alike(tab)
        for number, (label, _) in enumerate(tab.buttons()):
            if (kind := (place, alike.get(label) or re.sub(r"\d+", "", label))) not in pressed:
                pressed.add(kind)
                waiting.append((start, (*way, number)))


def _keys_alike(tab):
    """Of the keys that stand for cards or columns, one of each group is enough."""
    return {
        key.attributes["aria-label"]: look
        for part in (tab.page.dialog, tab.page.bottom)
        for group in nodes(part)
        if (look := group.attributes.get("class", "")).startswith(("pad ", "small-table"))
        for key in nodes(group)
        if key.on_click
    }


def _press(tab, act):
    act()
    tab.draw()
    for _ in range(_SLICES * len(tab.host.workers[-1:])):
        tab.host.workers[-1].runner.run_slice()
    tab.wait(0.4)
    tab.draw()
