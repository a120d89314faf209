// Gets Python going, shows how far that has got, and explains a failure. It is a classic script so
// that it still runs where modules do not: opened as a file, or sent with the wrong MIME type.
(() => {
  "use strict";

  const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest
  const LONGEST_WAIT_FOR_PAINT = 500; // ms
  const root = document.documentElement;
  const build = JSON.parse(document.getElementById("build").textContent);
  build.base = new URL(".", location.href).href;

  const url = (name) => new URL(build.files[name].url, build.base).href;
  const say = (key, fields) => build.text[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
  const loading = () => root.dataset.state === "loading";
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  let updateReady = false;
  let updateCallback = null;
  let applyUpdate = () => location.reload();

  window.spiderBoot = {
    scope: new URL(build.base).pathname,
    url,
    bank: null,
    startWorker() {
      const worker = new Worker(url("site/worker.js"), { type: "module" });
      worker.postMessage(build);
      return worker;
    },
    onUpdate(callback) {
      updateCallback = callback;
      if (updateReady) callback();
    },
    applyUpdate: () => applyUpdate(),
  };

  async function showProgress(share) {
    await parsed;
    if (!loading()) return;
    const bar = document.getElementById("loading-progress");
    const text = document.getElementById("loading-text");
    const done = share * DOWNLOAD_SHARE;
    bar.value = done * bar.max;
    text.textContent = say(share < 1 ? "DOWNLOADING" : "STARTING", { percent: Math.floor(done * 100) });
  }

  async function showFailure(key, fields = {}) {
    await parsed;
    if (!loading()) return;
    root.dataset.state = "failed";
    const text = document.getElementById("loading-text");
    const message = text.cloneNode();
    message.setAttribute("role", "alert");
    message.removeAttribute("aria-live");
    message.textContent = say(key, fields);
    text.replaceWith(message);
    document.getElementById("loading-progress").remove();
    if (location.protocol === "file:") return;

    const retry = document.createElement("button");
    retry.textContent = say("TRY_AGAIN");
    retry.addEventListener("click", () => applyUpdate());
    message.after(retry);
    const details = document.createElement("small");
    if (fields.details) details.textContent = say("DETAILS", fields);
    retry.after(details);
    retry.focus();
  }

  // A failed import does not say which file failed or why, so ask for each script again.
  async function findBadScript() {
    for (const { url: file, size } of Object.values(build.files)) {
      if (!file.endsWith(".js")) continue;
      try {
        const response = await fetch(new URL(file, build.base), { cache: "reload" });
        const type = response.headers.get("Content-Type") || "";
        if (!response.ok || type.includes("html")) return { key: "FILE_MISSING", file };
        if (!/(java|ecma)script/i.test(type)) return { key: "WRONG_SCRIPT_TYPE", file, type };
        if ((await response.arrayBuffer()).byteLength !== size) return { key: "FILE_DAMAGED", file };
      } catch {
        return { key: "FILE_DAMAGED", file };
      }
    }
    return null;
  }

  async function explain(error) {
    const fault = error?.key ? error : await findBadScript();
    if (fault) await showFailure(fault.key, { type: fault.type, details: fault.file });
    else await showFailure("CRASHED", { details: String(error).trim().split("\n").pop() });
  }

  async function stayUpToDate() {
    const offline = await import(url("site/offline.js"));
    applyUpdate = offline.applyUpdate;
    await offline.keepOffline(build, () => {
      updateReady = true;
      updateCallback?.();
    });
  }

  // Resolves once the table is on screen. A hidden tab never paints, hence the limit.
  function painted() {
    return new Promise((resolve) => {
      setTimeout(resolve, LONGEST_WAIT_FOR_PAINT);
      new PerformanceObserver((entries) => {
        if (entries.getEntriesByName("first-contentful-paint").length) resolve();
      }).observe({ type: "paint", buffered: true });
    });
  }

  function fromOfflineCopy() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // service workers are absent or blocked
    }
  }

  async function start() {
    if (location.protocol === "file:") return showFailure("OPENED_AS_FILE");
    if (typeof WebAssembly !== "object") return showFailure("NO_WEBASSEMBLY");
    showProgress(0);
    // Downloads must not compete with the table. Reading the offline copy can start at once.
    if (!fromOfflineCopy()) await parsed.then(painted);
    try {
      const { startPage } = await import(url("site/interpreter.js"));
      await startPage(build, parsed, showProgress);
    } catch (error) {
      await explain(error);
      // A copy that is cached and cannot start can only be cured by an update.
      if (!fromOfflineCopy()) return;
    }
    // Where service workers are blocked, the game just needs the network at each visit.
    stayUpToDate().catch(() => {});
  }

  start();
})();
