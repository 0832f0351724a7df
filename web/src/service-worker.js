// Answers for the page when the host does not. The page fills the cache and reads its programs
// from it (offline.js), so this script is the same in every release.

/** How long a silent host may keep the user from the saved page, in milliseconds. */
const PATIENCE = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(".", location.href).href;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [folder, `${folder}index.html`].includes(origin + pathname);
  if (isPage && event.request.mode === "navigate") event.respondWith(newestPage(event.request));
});

/** @param {Request} request */
async function newestPage(request) {
  // "no-cache" asks the host each time, however long it said the page may be kept.
  const online = fetch(request, { cache: "no-cache" });
  const usable = online.then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  const copy = await caches.match(folder, { cacheName: `tilemaze ${folder}` }).catch(() => undefined);
  if (!copy) return online;
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([usable, timeout])) ?? copy;
}
