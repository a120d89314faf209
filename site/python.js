// Starts Pyodide from the site's own files, for the page or for a worker.
import { address, download } from "./download.js";

const WASM = "pyodide/pyodide.asm.wasm";
const SCRIPTS = ["pyodide/pyodide.js", "pyodide/pyodide.asm.js"];
const BOOT = "python_boot.zip";
const LOCK = "pyodide-lock.json";
const LIBRARY = "python_stdlib.pack";

// Fetches the files side by side, where Pyodide would ask for them one by one.
export async function startPython(build, ownPack, onProgress = () => {}) {
  const packs = [LIBRARY, ownPack];
  const count = progressCounter(build, [...SCRIPTS, WASM, ...packs], onProgress);
  const get = async (name, read) => {
    const result = await download(build, name, read, (bytes) => count(name, bytes));
    count(name);
    return result;
  };
  const load = async (name) => {
    const module = await import(address(build, name));
    count(name);
    return module;
  };

  const [module, [pyodide, emscripten], inflated, boot, lockFileContents] = await Promise.all([
    get(WASM, compile),
    Promise.all(SCRIPTS.map(load)),
    Promise.all(packs.map((name) => get(name, inflate))),
    download(build, BOOT, (response) => response.arrayBuffer()),
    download(build, LOCK, (response) => response.text()),
  ]);
  answerFetches(new Map([[address(build, WASM), ""], [address(build, BOOT), boot]]));
  return Promise.race([
    instantiateFrom(module),
    pyodide.loadPyodide({
      createPyodideModule: emscripten.default,
      indexURL: new URL(".", address(build, WASM)).href,
      stdLibURL: address(build, BOOT),
      lockFileContents,
      packageBaseUrl: build.base,
      fsInit(FS) {
        FS.mkdir("/packs");
        packs.forEach((name, index) => addPack(FS, name, inflated[index]));
      },
    }),
  ]);
}

// A pack holds compiled modules, gzipped whole. ui/browser/packs.py imports from it.
export async function inflate({ body }) {
  const pack = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await pack.arrayBuffer());
}

export const addPack = (FS, name, pack) => FS.writeFile(`/packs/${name}`, pack, { canOwn: true });

function progressCounter(build, names, onProgress) {
  const EVERY = 100; // ms: each report has the page drawn again
  const arrived = new Map(names.map((name) => [name, 0]));
  const sum = (sizes) => [...sizes].reduce((total, size) => total + size);
  const total = sum(names.map((name) => build.files[name].size));
  let reported = 0;
  return (name, bytes = Infinity) => {
    arrived.set(name, Math.min(bytes, build.files[name].size));
    if (bytes < Infinity && performance.now() - reported < EVERY) return;
    reported = performance.now();
    onProgress(sum(arrived.values()) / total);
  };
}

// The response itself is used where it can be, since browsers cache machine code by it.
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

// Hands Pyodide the module that was compiled as it arrived. The promise only ever rejects: Pyodide
// just logs it when its WebAssembly is refused, and then waits for ever.
function instantiateFrom(module) {
  const real = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = real;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return instantiating.then((instance) => ({ instance, module }));
    };
  });
}

// Answers the next fetch of each address with the body given for it.
function answerFetches(bodies) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    if (!bodies.has(url)) return realFetch(resource, options);
    const response = new Response(bodies.get(url));
    bodies.delete(url);
    if (bodies.size === 0) globalThis.fetch = realFetch;
    return Promise.resolve(response);
  };
}
