// Gets Python going, and finds the cause of a failure for boot.js to show. It is a classic script
// so that it still runs where modules do not: in a sandboxed frame, or sent with the wrong type.
(() => {
  "use strict";

  const LONGEST_WAIT_FOR_PAINT = 500; // ms
  const boot = window.spiderBoot;
  const { build } = boot;
  build.base = new URL(".", location.href).href;

  const url = (name) => new URL(build.files[name].url, build.base).href;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  let updateReady = false;
  let updateCallback = null;

  Object.assign(boot, {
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
  });

  // A failed import does not say which file failed or why, so ask for each script again.
  async function findBadScript() {
    for (const { url: details, size } of Object.values(build.files)) {
      if (!details.endsWith(".js")) continue;
      try {
        const response = await fetch(new URL(details, build.base), { cache: "reload" });
        const type = response.headers.get("Content-Type") || "";
        if (!response.ok || type.includes("html")) return { key: "FILE_MISSING", details };
        if (!/(java|ecma)script/i.test(type)) return { key: "WRONG_SCRIPT_TYPE", details, type };
        if ((await response.arrayBuffer()).byteLength !== size) return { key: "FILE_DAMAGED", details };
      } catch {
        return { key: "FILE_DAMAGED", details };
      }
    }
    return null;
  }

  async function explain(error) {
    // Such a frame belongs to no site, so it may read nothing from this one.
    if (window.origin === "null") return boot.showSandboxed();
    const fault = error?.key ? error : await findBadScript();
    if (fault) boot.showFault(fault.key, fault);
    else boot.showFault("CRASHED", { details: String(error).trim().split("\n").pop() });
  }

  async function stayUpToDate() {
    const offline = await import(url("site/offline.js"));
    boot.applyUpdate = offline.applyUpdate;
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
    boot.showProgress(0);
    // Downloads must not compete with the table. Reading the offline copy can start at once.
    if (!fromOfflineCopy()) await parsed.then(painted);
    try {
      const { startPage } = await import(url("site/interpreter.js"));
      await startPage(build, parsed, boot.showProgress);
    } catch (error) {
      await explain(error);
      // A copy that is cached and cannot start can only be cured by an update.
      if (!fromOfflineCopy()) return;
    }
    // Where service workers are blocked, the game just needs the network at each visit.
    stayUpToDate().catch(() => {});
  }

  if (boot.canStart) start();
})();
