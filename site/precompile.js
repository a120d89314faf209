// A site built with no Python 3.14 at hand ships sources. The browser then compiles them once, in
// the background, and keeps the result beside the offline copy for later visits.
import { address, kept } from "./download.js";

const ARCHIVES = ["python_stdlib.zip", "searches.zip", "spider_solitaire.whl"];

export const compiledAddress = (build, name) => `${address(build, name)}?compiled`;

export async function compiledCopy(build, name) {
  if (build.compiled || !ARCHIVES.includes(name)) return undefined;
  return kept(compiledAddress(build, name));
}

export async function compileForLater(build, cacheName) {
  if (build.compiled) return;
  const copies = await Promise.all(ARCHIVES.map((name) => compiledCopy(build, name)));
  const names = ARCHIVES.filter((_, index) => !copies[index]);
  if (names.length === 0) return;
  const worker = new Worker(address(build, "site/compiler.js"), { type: "module" });
  worker.postMessage({ build, names, cacheName });
}
