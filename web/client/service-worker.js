// Keeps one whole version of the client, so that it opens without a network, and shows pushes.
// It never stores an answer of the API. The server writes `RELEASE` in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SHELL = "/";

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith(RELEASE.base)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  } else if (request.mode === "navigate" && request.method === "GET" && !/^\/(api|admin)\b/.test(pathname)) {
    event.respondWith(
      fetch(request).catch(async () => (await caches.match(SHELL, { ignoreVary: true })) ?? Response.error()),
    );
  }
});

worker.addEventListener("push", (event) => {
  const { title, text, path, collapse_key, waiting_games } = event.data?.json() ?? {};
  const options = {
    body: text,
    tag: collapse_key,
    data: path,
    icon: `${RELEASE.base}icons/icon-192.png`,
    renotify: Boolean(collapse_key),
  };
  worker.navigator.setAppBadge?.(waiting_games).catch(() => {});
  event.waitUntil(worker.registration.showNotification(title ?? "Lastcard", options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data ?? "/"));
});

async function storeRelease() {
  const cache = await caches.open(RELEASE.base);
  await cache.addAll([SHELL, ...RELEASE.files]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name !== RELEASE.base);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function openPage(path) {
  const [open] = await worker.clients.matchAll({ type: "window" });
  if (!open) return worker.clients.openWindow(path);
  await open.focus();
  return open.navigate(path);
}
