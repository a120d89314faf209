// The worker that precompile.js starts.
import { download } from "./download.js";
import { compiledAddress } from "./precompile.js";
import { startPython } from "./python.js";

self.onmessage = ({ data }) => compile(data).catch(console.warn).finally(() => self.close());

async function compile({ build, names, cacheName }) {
  const python = await startPython(build, []);
  const script = await (await download(build, "compile_archive.txt")).text();
  for (const name of names) {
    const sources = await (await download(build, name)).arrayBuffer();
    python.FS.writeFile("sources.zip", new Uint8Array(sources));
    python.runPython(script);
    if (!(await caches.has(cacheName))) return; // an update has taken its place
    const cache = await caches.open(cacheName);
    await cache.put(compiledAddress(build, name), new Response(python.FS.readFile("compiled.zip")));
  }
}
