// The page's side of the service worker: registering it, and noticing and applying updates.

const CHECK_EVERY = 60 * 60 * 1000;

let registration;
let applying = false;

export async function keepOffline(build, onUpdate) {
  const workers = navigator.serviceWorker;
  const script = new URL("sw.js", build.base).href;
  // Another copy of the game, higher up on this host, may be in control at first.
  const controlled = () => workers.controller?.scriptURL === script;
  const introduce = () => controlled() && workers.controller.postMessage({ running: build.version });

  workers.addEventListener("controllerchange", () => (applying ? location.reload() : introduce()));
  workers.addEventListener("message", ({ data: { version } }) => {
    if (version !== build.version) onUpdate(); // another tab has applied it
  });
  introduce();

  // Registering again would ask the network, which may be gone.
  registration = await (controlled() ? workers.getRegistration() : workers.register(script));
  const offer = () => controlled() && registration.waiting && onUpdate();
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // An installed app can stay open for weeks with no navigation to make the browser look.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

export function applyUpdate() {
  applying = true;
  if (registration?.waiting) registration.waiting.postMessage({ takeOver: true });
  else location.reload();
}
