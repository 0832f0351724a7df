// Keeps one release in the browser's cache, where service-worker.js finds it when the host is away.
// Storage can be absent, blocked or full, so nothing here fails: the page then needs the network.

/** Copies of the site in different folders of one host each have their own cache. */
const openCache = () => caches.open(`tilemaze ${new URL(".", location.href)}`);

/**
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await openCache());
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const saved = (name) => withCache((cache) => cache.match(name));

/**
 * @param {string} name
 * @param {Blob} file
 */
export const save = (name, file) => withCache((cache) => cache.put(name, new Response(file)));

/** @param {string} name */
export const forget = (name) => withCache((cache) => cache.delete(name));

/**
 * Makes this release the offline one. The page is replaced only once its program is saved, and the
 * old programs go only after that, so an interrupted update leaves a whole release behind.
 *
 * @param {string} html this page's source
 * @returns whether the page will now open offline
 */
export const keepRelease = (html) =>
  withCache(async (cache) => {
    if (!(await cache.match(PAGE_PROGRAM.name))) return false;
    await cache.put(".", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));

    const wanted = [".", PAGE_PROGRAM.name, WORKER_PROGRAM.name].map((name) => new URL(name, location.href).href);
    for (const request of await cache.keys()) {
      if (!wanted.includes(request.url)) await cache.delete(request);
    }
    await navigator.serviceWorker.register("service-worker.js");
    return true;
  });
