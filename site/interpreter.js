// The interpreter that pyscript.toml names: Pyodide, started while PyScript is still on its way.
import { address, download } from "./download.js";
import { addPack, inflate, startPython } from "./python.js";

const BOARD = "board.pack";
const FEATURES = "features.pack";
const WRITES_A_SOURCE = /^_path\.write_text\(.*$/gm;

let python;
let lastError = "";

// PyScript calls this.
export async function loadPyodide({ stdout, stderr }) {
  const interpreter = await python;
  interpreter.setStdout({ batched: stdout });
  interpreter.setStderr({ batched: stderr });
  // PyScript would write out the sources of its modules, which the board's pack has compiled.
  const run = interpreter.runPythonAsync;
  interpreter.runPythonAsync = (code, options) => run(code.replace(WRITES_A_SOURCE, ""), options);
  return interpreter;
}

// Resolves once the game is live. `parsed` resolves once the whole page is there for PyScript.
export async function startPage(build, parsed, onProgress) {
  const starting = startPython(build, BOARD, onProgress);
  const fetchFeatures = featureFetcher(build, starting);
  window.spiderBoot.fetchFeatures = fetchFeatures;
  // Saved games may need any module. Whoever has some has downloaded the features already.
  const features = hasSavedGames() && fetchFeatures();
  const ready = Promise.all([starting, loadBank(build), features]).then(() => starting);
  python = Promise.race([ready, preloadPyScript(build)]);

  const watch = new AbortController();
  const restoreDatabase = lendEmptyDatabase();
  const stopObservers = noteObservers(new URL(".", address(build, "pyscript/core.js")).href);
  try {
    await new Promise((resolve, reject) => {
      const on = (type, listener) => addEventListener(type, listener, { signal: watch.signal });
      on("unhandledrejection", ({ reason }) => isOurs(reason, build) && reject(reason));
      on("py:done", () => (isLive() ? resolve() : reject(lastError)));
      Promise.all([python, parsed.then(() => loadPyScript(build))]).catch(reject);
    });
  } finally {
    watch.abort();
    restoreDatabase();
    stopObservers();
  }
}

// Extensions run scripts in the page too, and what goes wrong in those is no fault of the game's.
function isOurs(error, build) {
  const trace = `${error?.message} ${error?.stack}`;
  return trace.includes(`${build.base}assets/`) && !/(-extension|masked-url):\/\//.test(trace);
}

const isLive = () => document.documentElement.dataset.state !== "loading";

// Gives a function that resolves with nothing once Python has the features, or with the fault.
function featureFetcher(build, starting) {
  let attempt = null;
  const fetchOnce = async () => {
    try {
      const pack = await download(build, FEATURES, inflate);
      addPack((await starting).FS, FEATURES, pack);
    } catch (fault) {
      attempt = null;
      return fault;
    }
  };
  return () => (attempt ??= fetchOnce());
}

function hasSavedGames() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(`spider:${spiderBoot.scope}:`));
  } catch {
    return false; // storage is blocked
  }
}

async function loadBank(build) {
  window.spiderBoot.bank = await download(build, "bank.json", (response) => response.text());
}

// PyScript would fetch its parts one after another, and stand still if one were missing.
// The promise only ever rejects.
function preloadPyScript(build) {
  return new Promise((_, reject) => {
    for (const name of Object.keys(build.files).filter((name) => name.startsWith("pyscript/"))) {
      const onerror = () => reject(new Error(`Failed to fetch ${name}`));
      const link = { rel: "modulepreload", href: address(build, name), onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
  });
}

async function loadPyScript(build) {
  // PyScript names its workers with this, which pages on plain HTTP do not have.
  crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const { hooks } = await import(address(build, "pyscript/core.js"));
  // PyScript turns this hook into text and back, which the content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => console.error((lastError = error));
  });
}

// PyScript searches every element that is added to the page for scripts, which slows each move.
function noteObservers(folder) {
  const { prototype } = MutationObserver;
  const { observe } = prototype;
  const observers = [];
  prototype.observe = function (...what) {
    if (new Error().stack.includes(folder)) observers.push(this);
    return observe.apply(this, what);
  };
  return () => {
    prototype.observe = observe;
    for (const observer of observers) observer.disconnect();
  };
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
