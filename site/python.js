// Starts Pyodide from the site's own files, for the page or for a worker.
import { address, answerFetches, download } from "./download.js";

const WASM = "pyodide/pyodide.asm.wasm";
const SCRIPTS = ["pyodide/pyodide.js", "pyodide/pyodide.asm.js"];
const LOCK = "pyodide-lock.json";
const LIBRARY = "python_stdlib.pack";

// Python can import from `pack`. `extras` are fetched with it, and the next fetch of each is answered at once.
export async function startPython(build, pack, extras, onProgress = () => {}) {
  const names = [WASM, LIBRARY, LOCK, pack, ...extras];
  const arrived = new Map([...SCRIPTS, ...names].map((name) => [name, 0]));
  const sum = (sizes) => [...sizes].reduce((total, size) => total + size);
  const total = sum([...arrived.keys()].map((name) => build.files[name].size));
  const count = (name, bytes = Infinity) => {
    arrived.set(name, Math.min(bytes, build.files[name].size));
    onProgress(sum(arrived.values()) / total);
  };
  const get = async (name) => {
    const response = await download(build, name, (bytes) => count(name, bytes));
    count(name);
    if (name.endsWith(".pack")) return new Response(await inflate(response));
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
  const python = await Promise.race([
    wasmFailure(),
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", address(build, WASM)).href,
      stdLibURL: address(build, LIBRARY),
      lockFileURL: address(build, LOCK),
      packageBaseUrl: build.base,
    }),
  ]);
  python.FS.writeFile(`/${pack}`, await bytesOf(await fetch(address(build, pack))));
  python.pyimport("sys").path.append(`/${pack}`);
  return python;
}

// A pack is a zip of modules, gzipped whole.
export const inflate = (response) =>
  bytesOf(new Response(response.body.pipeThrough(new DecompressionStream("gzip"))));

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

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
