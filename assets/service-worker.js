// Keeps one whole release for use offline. The build fills in the folder and the files.

/** @type {string} */
const FOLDER = "BUILD_FOLDER";
/** Each file's integrity hash, by its path. @type {Record<string, string>} */
const FILES = {/* BUILD_FILES */};

// Other sites, and other copies of Ninefold, may share the origin. No path holds a space.
const HOME = new URL("./", self.location.href).pathname;
const OURS = `ninefold ${HOME} `;
const CACHE = OURS + FOLDER;

/**
 * Every file but the engine that this browser does not run. src/browser/worker.rs chooses in the same way.
 * @returns {string[]}
 */
function neededPaths() {
  // A module whose only content is a function type that returns a `v128`.
  const hasSimd = WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123));
  const other = hasSimd ? "worker" : "worker_simd";
  return Object.keys(FILES).filter((path) => ![`${FOLDER}/${other}.js`, `${FOLDER}/${other}_bg.wasm`].includes(path));
}

/**
 * Fetches everything before it keeps anything, so a broken download leaves no trace.
 * @returns {Promise<void>}
 */
async function download() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(FOLDER)) {
    throw new Error("the page belongs to another release");
  }
  const paths = neededPaths();
  const files = await Promise.all(paths.map((path) => fetchWhole(path, FILES[path])));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, files[index])));
  await cache.put("./", page);
}

/**
 * @param {string} path
 * @param {string} integrity
 * @returns {Promise<Response>}
 */
function fetchWhole(path, integrity) {
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isPage = [HOME, `${HOME}index.html`].includes(new URL(request.url).pathname);
  return (await caches.match(isPage ? "./" : request.url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
// Sent only when the player accepts the new release.
self.addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());
