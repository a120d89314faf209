// A site built with no Python 3.14 at hand ships sources. The browser then compiles them once, in
// the background, and keeps the result beside the offline copy for later visits.
import { address } from "./download.js";

export const ARCHIVES = ["python_stdlib.zip", "micropip.whl", "spider_solitaire.whl"];

export const compiledAddress = (build, name) => `${address(build, name)}?compiled`;

export async function compiledCopy(build, name) {
  if (build.compiled || !ARCHIVES.includes(name)) return undefined;
  try {
    return await caches.match(compiledAddress(build, name));
  } catch {
    return undefined; // storage is blocked
  }
}

export async function compileForLater(build, cacheName) {
  const copies = await Promise.all(ARCHIVES.map((name) => compiledCopy(build, name)));
  const names = ARCHIVES.filter((_, index) => !copies[index]);
  if (build.compiled || names.length === 0) return;
  const worker = new Worker(address(build, "site/compiler.js"), { type: "module" });
  worker.postMessage({ build, names, cacheName });
}
