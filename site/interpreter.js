// The interpreter that pyscript.toml names: Pyodide, started while PyScript is still on its way.
import { address, download } from "./download.js";
import { startPython } from "./python.js";

let python;
let lastError = "";

// PyScript calls this.
export async function loadPyodide({ stdout, stderr }) {
  const interpreter = await python;
  interpreter.setStdout({ batched: stdout });
  interpreter.setStderr({ batched: stderr });
  return interpreter;
}

// Resolves once the game is live.
export async function startPage(build, onProgress) {
  const watch = new AbortController();
  const restoreDatabase = lendEmptyDatabase();
  try {
    await new Promise((resolve, reject) => {
      const on = (type, listener) => addEventListener(type, listener, { signal: watch.signal });
      on("unhandledrejection", ({ reason }) => reject(reason));
      on("py:done", () => (isLive() ? resolve() : reject(lastError)));
      const extras = ["micropip.whl", "spider_solitaire.whl"];
      python = Promise.all([startPython(build, extras, onProgress), loadBank(build)]).then(
        ([interpreter]) => interpreter,
      );
      python.catch(reject);
      loadPyScript(build).catch(reject);
    });
  } finally {
    watch.abort();
    restoreDatabase();
  }
}

const isLive = () => document.documentElement.dataset.state !== "loading";

async function loadBank(build) {
  window.spiderBoot.bank = await (await download(build, "bank.json")).text();
}

async function loadPyScript(build) {
  for (const name of Object.keys(build.files).filter((name) => name.startsWith("pyscript/"))) {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: address(build, name) }));
  }
  // PyScript would report a missing configuration in its own way, and then stand still.
  await download(build, "pyscript.toml");
  // PyScript names its workers with this, which pages on plain HTTP do not have.
  crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const { hooks } = await import(address(build, "pyscript/core.js"));
  // PyScript turns this hook into text and back, which the content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => console.error((lastError = error));
  });
}

// PyScript waits on IndexedDB even with its package cache off, and stops where storage is blocked.
function lendEmptyDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}
