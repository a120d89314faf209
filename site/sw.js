// Keeps one whole release of the site for offline play. `spider build` fills in the release: its
// version, and the hash of each file.
const { version, files } = $RELEASE;

const scope = self.registration.scope;
const cachePrefix = `spider ${new URL(scope).pathname} `;
const cacheName = cachePrefix + version;
const PAGE = "index.html";

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data.takeOver) return event.waitUntil(self.skipWaiting());
  event.source.postMessage({ version });
  // The browser may have evicted part of the cache since it was filled.
  if (event.data.running === version) event.waitUntil(fill().then(clearOldCaches, () => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length) || PAGE;
  // A tab that still runs the previous release asks for that release's assets.
  if (name === PAGE || name in files || name.startsWith("assets/")) {
    event.respondWith(find(name).catch(() => undefined).then((found) => found ?? fetch(request)));
  }
});

async function find(name) {
  // The machine code that Chromium made on the first visit belongs to its HTTP cache's copy.
  if (name.endsWith(".wasm")) {
    const options = { cache: "only-if-cached", mode: "same-origin" };
    const copy = await fetch(scope + name, options).catch(() => null);
    if (copy?.ok && copy.headers.get("Content-Type") === "application/wasm") return copy;
  }
  const own = await caches.match(scope + name, { cacheName, ignoreVary: true });
  return own ?? (name.startsWith("assets/") ? findInAnyRelease(name) : undefined);
}

const findInAnyRelease = (name) => caches.match(scope + name, { ignoreVary: true });

// All or nothing: a failed install leaves the previous release in charge.
async function install() {
  const resumed = await caches.has(cacheName);
  try {
    await fill();
  } catch (error) {
    if (!resumed) await caches.delete(cacheName);
    throw error;
  }
}

async function fill() {
  const cache = await caches.open(cacheName);
  const results = await Promise.allSettled(
    [PAGE, ...Object.keys(files)].map(async (name) => {
      if (await cache.match(scope + name, { ignoreVary: true })) return;
      await cache.put(scope + name, await (name === PAGE ? fetchPage() : fetchFile(name)));
    }),
  );
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function fetchFile(name) {
  const unchanged = name.startsWith("assets/") && (await findInAnyRelease(name));
  if (unchanged) return unchanged;
  const get = (cache) => fetch(scope + name, { cache, integrity: files[name] });
  // The page has just fetched most files, and the hash shows whether those copies will do.
  return get("force-cache").catch(() => get("reload"));
}

// Hosts add to pages and redirect index.html, so it is known by its version and kept as new.
async function fetchPage() {
  const response = await fetch(scope + PAGE, { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(version) || !page.includes("</html>")) {
    throw new Error(`${PAGE} is not that of release ${version}`);
  }
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Waits until the one open tab runs this release, and no newer release is on its way.
async function clearOldCaches() {
  const [names, tabs] = await Promise.all([caches.keys(), self.clients.matchAll()]);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}
