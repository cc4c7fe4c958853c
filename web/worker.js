// The service worker: keeps one whole release, and answers from it when the server is gone, slow or failing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const query = new URL(worker.location.href).searchParams;
// Other games on the same site have caches too.
const family = `kiln ${worker.registration.scope} `;
const cacheName = family + query.get("release");

const patienceMs = 3000;

// All of it or nothing, so a release that fails to arrive leaves the old one in place.
async function keepRelease() {
  const files = (query.get("files") ?? "").split(" ");
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function keptCopy(request) {
  const name = new URL(request.url).pathname.endsWith("/") ? "index.html" : request.url;
  const kept = await caches.match(name, { cacheName, ignoreSearch: true, ignoreVary: true });
  // A copy, since a page cannot be opened from an answer that the host once redirected.
  return kept && new Response(kept.body, kept);
}

/** @param {Request} request Gives nothing unless the server's answer is good, and all there in time. */
async function askServer(request) {
  try {
    const response = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(patienceMs) });
    await response.clone().arrayBuffer();
    return response.status < 400 ? response : null;
  } catch {
    return null;
  }
}

/** @param {Request} request */
async function answer(request) {
  const kept = await keptCopy(request);
  if (!kept) {
    return fetch(request);
  }
  // A file with a release in its name never changes. The page asks for a reload when one came damaged.
  if (/\.[\da-f]{10}\.\w+$/.test(new URL(request.url).pathname)) {
    return request.cache === "reload" ? fetch(request) : kept;
  }
  return (await askServer(request)) ?? kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
