// Runs before Python is up: draws the game as it was left, and notes the buttons pressed meanwhile.
// The picture is stored by ui/browser/preview.py.
(() => {
  const root = document.documentElement;
  const SVG = "http://www.w3.org/2000/svg";
  const TAGS = new Set(
    "svg g use rect text header nav div span p dl dt dd button table caption thead tbody tr th td".split(" "),
  );

  function build(node, inSvg) {
    if (typeof node === "string") return document.createTextNode(node);
    const [tag, attributes, children] = node;
    if (!TAGS.has(tag)) throw new TypeError(tag);
    const svg = inSvg || tag === "svg";
    const element = svg ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (!/^(on|style)/i.test(name)) element.setAttribute(name, value);
    }
    element.append(...children.map((child) => build(child, svg)));
    return element;
  }

  function showSavedGame() {
    const saved = JSON.parse(localStorage.getItem(`spider:${spiderBoot.scope}:preview`));
    if (![1, 2].includes(saved?.version)) return;
    for (const [name, value] of Object.entries(saved.looks)) root.setAttribute(`data-${name}`, value);
    if (location.hash && location.hash !== saved.fragment) return;
    // The bars of version 1 were laid out otherwise. Its cards still serve, and had the one back.
    const barsFit = saved.version === 2 && saved.language === root.lang;
    const usable = saved.parts.filter(([tag]) => barsFit || tag === "g");
    const parts = usable.map((part) => build(part, part[0] === "g"));
    for (const back of parts[0]?.querySelectorAll("[href='#back'], [href='#back-small']") ?? []) {
      back.setAttribute("href", back.getAttribute("href").replace("#back", "#back-web"));
    }
    for (const part of parts) document.getElementById(part.id).replaceWith(part);
    document.getElementById("board").setAttribute("viewBox", saved.viewBox);
  }

  if (matchMedia("(prefers-color-scheme: dark)").matches) root.dataset.theme = "dark";
  try {
    showSavedGame();
  } catch {
    // Storage is blocked or the picture is damaged: the card backs stay until Python draws.
  }

  window.spiderEarlyPresses = [];
  let lastPress = -Infinity;
  document.addEventListener("click", ({ target, detail, timeStamp }) => {
    const button = target.closest("[data-action]");
    if (!button || root.dataset.state !== "loading") return;
    // A double tap acts once, as it will when ui/state/presses.py is there to see to it.
    const { action } = button.dataset;
    const doubled = detail && timeStamp - lastPress < 400 && spiderEarlyPresses.at(-1) === action;
    lastPress = timeStamp;
    if (doubled && !["undo", "redo", "hint"].includes(action)) return;
    window.spiderEarlyPresses.push(action);
    button.classList.add("waiting");
  });
})();
