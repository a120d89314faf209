// Fetches the big files side by side, counting the bytes, before Pyodide asks for them one by one.

const ATTEMPTS = 2;

export const address = (build, name) => new URL(build.files[name].url, build.base).href;

// What the offline copy holds at an address. The service worker has checked it against its hash.
async function kept(url) {
  try {
    return await caches.match(url, { ignoreVary: true });
  } catch {
    return undefined; // storage is blocked
  }
}

// A whole response, or a fault that boot.js can put into words.
export async function download(build, name, onBytes = () => {}) {
  const { url: file, size } = build.files[name];
  const url = address(build, name);
  const isWhole = async (response) =>
    (await kept(url)) || (await countBytes(response.clone(), onBytes)) === size;
  let key;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    key = "FILE_DAMAGED";
    try {
      const response = await fetch(url, { cache: attempt ? "reload" : "default" });
      if (response.ok && (await isWhole(response))) return response;
      // Some hosts answer for a missing file with a page.
      if (!response.ok || response.headers.get("Content-Type")?.includes("html")) key = "FILE_MISSING";
    } catch {
      // The connection broke: try again.
    }
  }
  throw Object.assign(new Error(`${key}: ${file}`), { key, details: file });
}

async function countBytes(response, onBytes) {
  const reader = response.body.getReader();
  let count = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    count += part.value.length;
    onBytes(count);
  }
  return count;
}

// Answers the next fetch of each address with the response promised for it.
export function answerFetches(responses) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    const response = responses.get(url);
    responses.delete(url);
    if (responses.size === 0) globalThis.fetch = realFetch;
    return response ?? realFetch(resource, options);
  };
}
