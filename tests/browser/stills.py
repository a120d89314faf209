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
  for (const area of document.querySelectorAll("textarea")) area.value = area.getAttribute("value");
  document.activeElement.blur();
}"""


# In one task, so that nothing is painted.
_CHECK_EACH = f"""async (all) => {{
  const show = {_SHOW}, misfits = (\n{MISFITS}), found = [];
  for (const each of all) {{
    show(each);
    found.push(await misfits({{ frames: 0, longestWord: 99 }}));
  }}
  return found;
}}"""


def show_each(page, tag, stills, calls):
    """Yields each still while it is on the page."""
    for still, worded in zip(stills, _prepare(page, tag, stills, calls), strict=True):
        page.evaluate(_SHOW, worded)
        yield still


def misfits(page, tag, stills, calls):
    """What is cut off, overlaps or is broken in mid-word, each with its still's name."""
    bare = [still._replace(parts=still.in_front) for still in stills]
    found = page.evaluate(_CHECK_EACH, _prepare(page, tag, bare, calls))
    return [(still.name, each) for still, own in zip(stills, found, strict=True) for each in own]


def _prepare(page, tag, stills, calls):
    sheets = sorted(ROOT.glob("site/style/*.css"), key=lambda p: (p.stem != "base", p.name))
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    body = "".join(map(to_html, shell()))
    page.set_content(f'<!doctype html><html data-felt="green"><style>{styles}</style>{body}')
    page.evaluate("document.getElementById('cards').replaceChildren()")
    use_language(own := language(tag))
    try:
        return [[tag, own.right_to_left, still.state, still.markup(calls)] for still in stills]
    finally:
        use_language(Language())
