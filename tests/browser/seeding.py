"""Pages whose clock and storage a test controls."""

import datetime
from contextlib import contextmanager
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest

from tests.browser.player import BANK, DESKTOP, stored_line
from tests.play.devices import Device

_PREFIX = "`spider:${spiderBoot.scope}:`"


def new_device(zone="Europe/London", time="2026-12-25 12:00", **options):
    device = Device(bank=BANK, zone=zone, **options)
    device.set_clock(time)
    return device


def all_but_win(session):
    """Play the stored line but for its last move, which is returned."""
    line = stored_line(session.game.deal_id)
    session.restart()
    assert session.play(line[:1]) and session.play(line[1:-1])
    return line[-1:]


def win(session):
    assert session.play(all_but_win(session))


@pytest.fixture
def arrive(new_context, site_url, visit):
    """Opens the page in a browser that has a `Device`'s zone, time and stored data."""

    def open_page(device, start="", script=None, **options):
        address = urlsplit(site_url)
        items = [
            {"name": f"spider:{address.path}:{key}", "value": text}
            for key, text in device.store.texts.items()
        ]
        origin = {"origin": f"{address.scheme}://{address.netloc}", "localStorage": items}
        context = new_context(
            **{**DESKTOP, "reduced_motion": "reduce", **options},
            timezone_id=device.zone.key,
            storage_state={"cookies": [], "origins": [origin]},
        )
        context.clock.install(time=device.now())
        if script:
            context.add_init_script(script)
        return visit(start, context=context)

    return open_page


def stored(player):
    return player.page.evaluate(
        f"""() => Object.fromEntries(Object.entries(localStorage)
            .map(([key, text]) => [key.replace({_PREFIX}, ""), text])
            .filter(([key]) => key !== "preview"))"""
    )


def zone_of(player):
    return player.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")


def set_clock(player, local):
    moment = datetime.datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone_of(player)))
    player.page.clock.set_system_time(moment)


@contextmanager
def behind_the_page(player):
    """A session on the page's storage, as a quick stand-in for a hundred moves on the page."""
    before = stored(player)
    device = new_device(zone_of(player), texts=before, seed=len(str(before)))
    device.shift_clock(player.page.evaluate("Date.now()") / 1000 - device.now().timestamp())
    yield device.tab()
    changes = {key: device.store.texts.get(key) for key in before | device.store.texts}
    player.page.evaluate(
        f"""changes => {{
            for (const [key, text] of Object.entries(changes)) {{
                if (text === null) localStorage.removeItem({_PREFIX} + key);
                else localStorage.setItem({_PREFIX} + key, text);
            }}
            dispatchEvent(new StorageEvent("storage", {{ key: {_PREFIX} + "last" }}));
        }}""",
        changes,
    )


def win_on_the_page(player):
    """Win the game on the table, the last move on the page itself. Leaves the result open."""
    with behind_the_page(player) as session:
        last_move = all_but_win(session)
    player.play(last_move)
    player.wait_for("won")
    player.dialog.wait_for()


def close_dialog(player):
    if player.dialog.count():
        player.keys("Escape")


def figures(player):
    """The named figures in the open dialog."""
    names, values = (player.dialog.locator(tag).all_text_contents() for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def records(player, kind, *names):
    close_dialog(player)
    player.press("More", "Records", kind)
    shown = figures(player)
    close_dialog(player)
    return tuple(shown[name] for name in names)
