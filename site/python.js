// Starts Pyodide from the site's own files, for the page or for a worker.
import { address, answerFetches, download } from "./download.js";
import { compiledCopy } from "./precompile.js";

const WASM = "pyodide/pyodide.asm.wasm";
const SCRIPTS = ["pyodide/pyodide.js", "pyodide/pyodide.asm.js"];
const LOCK = "pyodide-lock.json";
const LIBRARY = "python_stdlib.zip";
export const GAME = "spider_solitaire.whl";
export const SEARCHES = "searches.zip";
const MOUNT = `
import site, zipfile
archives = [zipfile.ZipFile(f"/tmp/{name}") for name in names]
exec(archives[0].read("ui/browser/wheel.py"))
for archive in archives:
    mount(archive, site.getsitepackages()[0])`;

// `extras` are fetched along with Pyodide, and the next fetch of each is answered at once.
export async function startPython(build, extras, onProgress = () => {}) {
  const names = [WASM, LIBRARY, LOCK, ...extras];
  const arrived = new Map([...SCRIPTS, ...names].map((name) => [name, 0]));
  const sum = (sizes) => [...sizes].reduce((total, size) => total + size);
  const total = sum([...arrived.keys()].map((name) => build.files[name].size));
  const count = (name, bytes = Infinity) => {
    arrived.set(name, Math.min(bytes, build.files[name].size));
    onProgress(sum(arrived.values()) / total);
  };
  const get = async (name) => {
    const copy = await compiledCopy(build, name);
    const response = copy ?? (await download(build, name, (bytes) => count(name, bytes)));
    count(name);
    return name === WASM ? typedAsWasm(response) : response;
  };
  const load = async (name) => {
    const module = await import(address(build, name));
    count(name);
    return module;
  };

  const [[{ loadPyodide }, { default: createPyodideModule }], responses] = await Promise.all([
    Promise.all(SCRIPTS.map(load)),
    Promise.all(names.map(async (name) => [address(build, name), Promise.resolve(await get(name))])),
  ]);
  answerFetches(new Map(responses));
  return Promise.race([
    wasmFailure(),
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", address(build, WASM)).href,
      stdLibURL: address(build, LIBRARY),
      lockFileURL: address(build, LOCK),
      packageBaseUrl: build.base,
    }),
  ]);
}

// Pyodide, ready to import the game, and what is in the `more` archives, without micropip.
export async function startPythonWithGame(build, more, onProgress) {
  const names = [GAME, ...more];
  const python = await startPython(build, names, onProgress);
  for (const name of names) {
    const archive = await (await fetch(address(build, name))).arrayBuffer();
    python.FS.writeFile(`/tmp/${name}`, new Uint8Array(archive));
  }
  python.runPython(MOUNT, { globals: python.toPy({ names }) });
  return python;
}

// The response itself is kept where it can be, since browsers cache machine code by it.
function typedAsWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

// Pyodide only logs it when its WebAssembly is refused, and then waits for ever.
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      WebAssembly.instantiateStreaming = instantiate;
      const result = instantiate(...args);
      result.catch(reject);
      return result;
    };
  });
}
