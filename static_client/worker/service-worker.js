// Keeps one release of the site, whole, for offline use. `make site` puts this beside index.html.

/** @type {Record<string, string>} Each file's hash. `make site` fills it in. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = "index.html";

/** Releases share it, so an update downloads only the files that differ. */
const openCache = () => caches.open(`playchest ${SCOPE}`);

/** @param {string} path */
const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(FILES[path])}`;

worker.oninstall = (event) => event.waitUntil(keepAll());

worker.onactivate = (event) => event.waitUntil(dropOlderFiles().then(() => worker.clients.claim()));

// See updates.js.
worker.onmessage = (event) => {
  /** @param {boolean} isWhole */
  const answer = (isWhole) => event.ports[0].postMessage(isWhole);
  if (event.data === "take over") worker.skipWaiting();
  else if (event.data === "keep all")
    event.waitUntil(
      keepAll().then(
        () => answer(true),
        () => answer(false),
      ),
    );
};

worker.onfetch = (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(SCOPE.length) || PAGE;
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(FILES, path))
    event.respondWith(kept(path).catch(() => fetch(event.request)));
};

/**
 * The file from the cache, after fetching it if it is not there.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function kept(path) {
  const cache = await openCache();
  const found = await cache.match(keyOf(path));
  if (found) return found;
  // The hash refuses another release's file. Hosts add things to pages, so the page names its own.
  const integrity = path === PAGE ? "" : FILES[path];
  const fetched = await fetch(SCOPE + path, { cache: "no-cache", integrity });
  if (!fetched.ok) throw new Error(`the host answered ${fetched.status} for ${path}`);
  // A copy, since browsers refuse a page that came by a redirect, as index.html does on some hosts.
  const headers = { "Content-Type": fetched.headers.get("Content-Type") ?? "" };
  const copy = new Response(await fetched.blob(), { headers });
  if (path === PAGE && !(await copy.clone().text()).includes(FILES[PAGE]))
    throw new Error("the host has another release's page");
  await cache.put(keyOf(path), copy.clone());
  return copy;
}

/** Any other app on this origin may have emptied the cache. */
const keepAll = () => Promise.all(Object.keys(FILES).map(kept));

async function dropOlderFiles() {
  if (worker.registration.installing || worker.registration.waiting) return; // a newer one's stay
  const cache = await openCache();
  const current = new Set(Object.keys(FILES).map(keyOf));
  const older = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(older.map((request) => cache.delete(request)));
}
