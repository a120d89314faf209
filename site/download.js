// Fetches a file of the site, and makes sure that all of it came.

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

// What `read` makes of the response as it arrives, or a fault that boot.js can put into words.
export async function download(build, name, read, onBytes = () => {}) {
  const { url: file, size } = build.files[name];
  const url = address(build, name);
  const isKept = kept(url);
  let key;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    key = "FILE_DAMAGED";
    try {
      const response = await fetch(url, { cache: attempt ? "reload" : "default" });
      const copy = (await isKept) ? null : response.clone();
      const reading = read(response);
      reading.catch(() => {}); // only the failure to read a whole file is passed on
      if (response.ok && (!copy || (await countBytes(copy, onBytes)) === size)) return reading;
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
