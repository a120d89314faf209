// Whatever is cut off, lies over something else, or is broken in mid-word. Gives a list of faults.
async (options) => {
  const { frames = 3, longestWord = 12 } = options ?? {};
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
  // Chinese and Japanese may break between any two characters.
  const WORD = new RegExp(String.raw`[\p{L}--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]]{2,${longestWord}}`, "gv");
  const faults = new Set();
  const box = (element) => element.getBoundingClientRect();
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    around(element).every((each) => style(each).clipPath === "none");

  // The ink of a line is about its font's size in height, whatever the line's box.
  function linesOf(range, element) {
    const size = parseFloat(style(element).fontSize) * 0.8;
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + (height - size) / 2, width, size));
  }

  const things = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, element = text.parentElement, range = new Range();
    if (!text.data.trim() || element.closest("svg, textarea, .copy") || !seen(element)) continue;
    range.selectNodeContents(text);
    const name = text.data.trim().slice(0, 30), lines = linesOf(range, element);
    things.push(...lines.map((rect) => ({ name, element, rect, text })));
    for (const word of lines.length > 1 ? text.data.matchAll(WORD) : []) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (linesOf(range, element).length > 1) faults.add(`"${word[0]}" is broken`);
    }
  }
  for (const element of root.querySelectorAll("button, #foundations, #board [data-card]")) {
    const name = element.dataset.card ? "a card" : element.ariaLabel ?? element.textContent;
    const drawn = element.querySelector(".paper:not(.stock *, .run *), .pause .icon") ?? element;
    if (seen(element)) things.push({ name, element, rect: box(element.dataset.card || element.closest(".pause") ? drawn : element) });
  }

  const past = (rect, edge, start, end) => rect[start] < edge[start] - 1 || rect[end] > edge[end] + 1;
  for (const thing of things) {
    let scrolls = false;
    for (const holder of around(thing.element)) {
      const { overflowX, overflowY, position } = style(holder), edge = box(holder);
      if (position === "sticky") thing.layer ??= holder;
      if (overflowX === "visible" && !holder.matches("button, #board, html")) continue;
      if (overflowY === "auto" && holder.scrollHeight > holder.clientHeight) thing.layer ??= holder, (scrolls = true);
      const cut = past(thing.rect, edge, "left", "right") || (!scrolls && past(thing.rect, edge, "top", "bottom"));
      if (cut) faults.add(`"${thing.name}" is cut off`);
      if (holder === root && root.open) break;
    }
  }

  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  things.forEach((one, index) => {
    for (const other of things.slice(0, index)) {
      if (shared(one.rect, other.rect, "top", "bottom") <= 1 || shared(one.rect, other.rect, "left", "right") <= 1) continue;
      const related = one.element.contains(other.element) || (one.text && one.text === other.text);
      const cards = one.element.dataset.card && other.element.dataset.card;
      if (!related && !cards && one.layer === other.layer) faults.add(`"${one.name}" lies over "${other.name}"`);
    }
  });
  return [...faults];
}
