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

/**
 * Fetches the release again if the browser has dropped any of it.
 * @returns {Promise<void>}
 */
async function refill() {
  const kept = await Promise.all(["./", ...neededPaths()].map((path) => caches.match(path, { cacheName: CACHE, ignoreVary: true })));
  if (!kept.every(Boolean)) await download();
}

/**
 * Deletes the releases that no open page belongs to. Each page holds a lock that is named after its folder.
 * @returns {Promise<void>}
 */
async function dropOldReleases() {
  // A newer release's cache is no old one.
  if (self.registration.installing || self.registration.waiting) return;
  const { held } = (await navigator.locks?.query()) ?? { held: [] };
  const isInUse = (cache) => held.some(({ name }) => name === `ninefold ${HOME}${cache.slice(OURS.length)}/`);
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE && !isInUse(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { pathname } = new URL(request.url);
  const isPage = [HOME, `${HOME}index.html`].includes(pathname);
  // A page of an older release asks for the files of its own folder.
  const folder = pathname.slice(HOME.length).match(/^(build-\w+)\//)?.[1] ?? FOLDER;
  return (await caches.match(isPage ? "./" : request.url, { cacheName: OURS + folder, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => {
  // Sent only when the player accepts the new release.
  if (event.data === "take over") self.skipWaiting();
  // Sent by each page once it is up. Offline, refilling waits for the next.
  if (event.data === "tidy") event.waitUntil(Promise.allSettled([dropOldReleases(), refill()]));
});
