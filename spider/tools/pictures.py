"""Remakes the checkout's pictures: the app's icons, the link preview and those of the README."""

import base64
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from spider.deal_ids import DealId
from spider.play.links import make_fragment
from spider.solver.solve import solve
from spider.tools.assets import ROOT
from spider.tools.bench.browser import SiteHost, chromium, wait_until_complete
from spider.tools.bench.driver import Driver
from spider.tools.site import link_preview
from spider.tools.site.build import assemble
from spider.tools.site.runtime import load_runtime

_ICONS = ROOT / "site/icons"
# Each icon's size, and the emblem's scale in those whose corners the system cuts for itself.
_ICON_SHAPES = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "apple-touch-icon": (180, 0.95),
    "maskable-512": (512, 0.84),
}
# Some chats cut the picture to a square, so the name stays in the middle.
_LINK_PREVIEW = """<style>
  body {{ margin: 0; height: 100vh; background: url(data:image/png;base64,{table}) top / 100% }}
  div {{ position: fixed; inset: 45% 0 0; padding-bottom: 44px; display: flex; gap: 24px;
    align-items: end; justify-content: center; background: linear-gradient(#0000, #0b3324 58%) }}
  svg {{ width: 104px; height: 104px }}
  p {{ margin: 0; color: #fdfaf2; font: bold 64px/1 Georgia, "Liberation Serif", serif }}
  small {{ display: block; color: #e9c46a; font: 27px/40px Arial, "Liberation Sans", sans-serif }}
</style><div>{icon}<p>Spider Solitaire<small>Every deal can be won</small></p></div>"""


class _Shot(NamedTuple):
    deal: DealId
    played: float  # the share of its win
    width: int
    height: int


_DESKTOP = _Shot(DealId(4, 2), 0.3, 1280, 758)
_PHONE = _Shot(DealId(2, 1), 0.4, 390, 758)


def remake_pictures() -> None:
    readme = ROOT / "docs/pictures"
    with SiteHost(assemble(load_runtime())) as host, chromium() as browser:
        _draw_icons(browser)
        with _play(browser, host.url, _DESKTOP) as page:
            page.screenshot(path=readme / "desktop.jpg", quality=88)
            _draw_link_preview(browser, page.locator("#board").screenshot())
        with _play(browser, host.url, _PHONE) as page:
            page.keyboard.press("h")
            page.evaluate("document.activeElement.blur()")
            page.screenshot(path=readme / "phone.jpg", quality=88)


def _play(browser: Browser, url: str, shot: _Shot) -> Page:
    page = browser.new_page(
        viewport={"width": shot.width, "height": shot.height},
        device_scale_factor=1.5,
        reduced_motion="reduce",
        service_workers="block",
    )
    page.clock.install()
    page.goto(url + make_fragment(shot.deal))
    wait_until_complete(page)
    line = solve(shot.deal.opening(), seconds=None, positions=200_000, shorten=True).line
    Driver(page).play(line[: round(len(line) * shot.played)])
    page.clock.fast_forward("06:00")
    page.mouse.move(0, 0)
    return page


def _draw_icons(browser: Browser) -> None:
    for name, (size, scale) in _ICON_SHAPES.items():
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.goto((_ICONS / "icon.svg").as_uri())
            if scale:
                page.eval_on_selector("rect", "rect => rect.removeAttribute('rx')")
                page.eval_on_selector("g", f"g => g.setAttribute('transform', 'scale({scale})')")
            page.screenshot(path=_ICONS / f"{name}.png", omit_background=True)


def _draw_link_preview(browser: Browser, table: bytes) -> None:
    icon = (_ICONS / "icon.svg").read_text(encoding="utf-8")
    width, height = link_preview.WIDTH, link_preview.HEIGHT
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        page.set_content(_LINK_PREVIEW.format(table=base64.b64encode(table).decode(), icon=icon))
        page.screenshot(path=link_preview.PICTURE, quality=85)


if __name__ == "__main__":
    remake_pictures()
