"""Shows the stills of tests/words/stills.py with the site's styles, and no Python in the page."""

from pathlib import Path

from spider.text import Language, use_language
from spider.tools.assets import ROOT
from tests.words.real import language
from ui.kit.markup import to_html
from ui.shell import shell

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
_SHOW = """([tag, rightToLeft, state, parts]) => {
  const root = document.documentElement;
  Object.assign(root, { lang: tag, dir: rightToLeft ? "rtl" : "ltr" });
  root.dataset.state = state;
  for (const [id, markup] of Object.entries(parts)) document.getElementById(id).outerHTML = markup;
  if (state !== "loading") document.getElementById("board").setAttribute("viewBox", "0 0 320 400");
  const dialog = document.getElementById("dialog");
  if (dialog.firstChild) dialog.showModal();
  for (const details of document.querySelectorAll("details")) details.open = true;
  document.activeElement.blur();
}"""


def show_each(page, tag, stills, calls):
    """Yields each still while it is on the page."""
    sheets = sorted(ROOT.glob("site/style/*.css"), key=lambda p: (p.stem != "base", p.name))
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    body = "".join(map(to_html, shell()))
    page.set_content(f'<!doctype html><html data-felt="green"><style>{styles}</style>{body}')
    use_language(own := language(tag))
    try:
        for still in stills:
            page.evaluate(_SHOW, [tag, own.right_to_left, still.state, still.markup(calls)])
            yield still
    finally:
        use_language(Language())


def misfits(page):
    return page.evaluate(MISFITS, {"frames": 0, "longestWord": 99})
