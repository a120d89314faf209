"""Takes the README's pictures of the real page: `python -m spider.tools.pictures FOLDER`."""

import sys
from pathlib import Path

from spider.deal_ids import DealId
from spider.play.links import make_fragment
from spider.solver.solve import solve
from spider.tools.bench.browser import Host, chromium, wait_until_started
from spider.tools.bench.driver import Driver
from spider.tools.site.build import assemble
from spider.tools.site.runtime import load_runtime

# Each picture's deal, the share of its win that has been played, window size and pixel density.
_PICTURES = {
    "desktop": (DealId(4, 2), 0.42, (1280, 758), 1.5),
    "phone": (DealId(2, 1), 0.4, (390, 758), 1.5),
}


def take_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Host(assemble(load_runtime())) as host, chromium() as browser:
        for name, (deal, share, (width, height), density) in _PICTURES.items():
            page = browser.new_page(
                viewport={"width": width, "height": height},
                device_scale_factor=density,
                reduced_motion="reduce",
                service_workers="block",
            )
            page.clock.install()
            page.goto(host.url + make_fragment(deal))
            wait_until_started(page)
            line = solve(deal.opening(), seconds=None, positions=200_000, shorten=True).line
            Driver(page).play(line[: round(len(line) * share)])
            page.clock.fast_forward("06:00")
            if name == "phone":
                page.keyboard.press("h")
                page.evaluate("document.activeElement.blur()")
            page.mouse.move(0, 0)
            page.screenshot(path=folder / f"{name}.jpg", quality=88)
            page.close()


if __name__ == "__main__":
    take_pictures(Path(sys.argv[1]))
