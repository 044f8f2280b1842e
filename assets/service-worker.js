// Keeps one whole release for use offline, and passes on what is shared with the app. The build fills in the folder and the files.

/** @type {string} */
const FOLDER = "BUILD_FOLDER";
/** Each file's integrity hash, by its path. @type {Record<string, string>} */
const FILES = BUILD_FILES;

// Other sites, and other copies of Ninefold, may share the origin. No path holds a space.
const HOME = new URL("./", self.location.href).pathname;
const OURS = `ninefold ${HOME} `;
const CACHE = OURS + FOLDER;

/** The manifest names this too. No server has it. */
const SHARE_TARGET = `${HOME}share-target`;
/** How long the page gets to come for what has been shared. */
const SHARED_MS = 120_000;

/** Held in memory, so that a picture is never stored. @type {{ content: File | string, forget: () => void } | undefined} */
let shared;

/**
 * @param {string} path
 * @param {string} [cacheName]
 * @returns {Promise<Response | undefined>}
 */
const kept = (path, cacheName = CACHE) => caches.match(path, { cacheName, ignoreVary: true });

/**
 * The set that a file belongs to, if that is fetched only when first used: the picture reader, or one language.
 * @param {string} path
 * @returns {string | undefined}
 */
const optionOf = (path) => path.match(/\/(scanner)(?:\.js|_bg\.wasm)$/)?.[1] ?? path.match(/\/words-(?:first|later)-([\w-]+)\.json$/)?.[1];

/**
 * The language that start.js chooses when there is no setting, and whatever any release that is still here has had to fetch.
 * @returns {Promise<string[]>}
 */
async function optionsInUse() {
  const codes = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]]);
  const releases = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const requests = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  return [codes.find((code) => `${FOLDER}/words-first-${code}.json` in FILES) ?? "en", ...requests.flat().map(({ url }) => optionOf(url))];
}

/**
 * Every file but the options that this browser has not used.
 * @returns {Promise<string[]>}
 */
async function neededPaths() {
  const options = await optionsInUse();
  return Object.keys(FILES).filter((path) => !optionOf(path) || options.includes(optionOf(path)));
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
  const paths = await neededPaths();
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
 * For a file that loads at first use. It serves even if there is no room to keep it.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function keptOrFetched(path) {
  const copy = await kept(path);
  if (copy) return copy;
  const file = await fetchWhole(path, FILES[path]);
  await caches.open(CACHE).then((cache) => cache.put(path, file.clone())).catch(() => {});
  return file;
}

/**
 * Fetches the release again if the browser has dropped any of it.
 * @returns {Promise<void>}
 */
async function refill() {
  const copies = await Promise.all(["./", ...(await neededPaths())].map((path) => kept(path)));
  if (!copies.every(Boolean)) await download();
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
  // The page asks so to learn which release the server has.
  if (isPage && request.cache === "no-store" && request.mode !== "navigate") return fetch(request);
  const path = pathname.slice(HOME.length);
  if (optionOf(path) && path in FILES) return keptOrFetched(path);
  // A page of an older release asks for the files of its own folder.
  const folder = path.match(/^(build-\w+)\//)?.[1] ?? FOLDER;
  return (await kept(isPage ? "./" : request.url, OURS + folder)) ?? fetch(request);
}

/**
 * Holds a picture or a text from the system's share sheet, and opens the screen that comes for it.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function receiveShare(event) {
  const form = await event.request.formData().catch(() => new FormData());
  const file = form.getAll("file").find((file) => file instanceof File && (file.size > 0 || file.name));
  const content = file ?? [...new Set([form.get("text"), form.get("url")])].filter(Boolean).join("\n");
  shared?.forget();
  // This keeps the browser from ending the worker, and with it what it holds.
  const forgotten = new Promise((resolve) => {
    const timer = setTimeout(() => shared.forget(), SHARED_MS);
    const forget = () => {
      clearTimeout(timer);
      shared = undefined;
      resolve();
    };
    shared = { content, forget };
  });
  event.waitUntil(forgotten);
  return Response.redirect(new URL("./#/enter", self.location.href), 303);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET") event.respondWith(answer(event.request));
  if (method === "POST" && new URL(url).pathname === SHARE_TARGET) event.respondWith(receiveShare(event));
});
self.addEventListener("message", (event) => {
  // Sent only when the player accepts the new release.
  if (event.data === "take over") self.skipWaiting();
  // Sent by each page once it is up. Offline, refilling waits for the next. It comes first, as it looks at old releases.
  if (event.data === "tidy") event.waitUntil(refill().then(dropOldReleases, dropOldReleases));
  // On a first visit, an option may have come before this worker was there to see it.
  const wanted = Object.keys(FILES).filter((path) => event.data === `keep ${optionOf(path)}`);
  event.waitUntil(Promise.allSettled(wanted.map(keptOrFetched)));
  if (event.data === "give shared") {
    event.source.postMessage(shared?.content);
    shared?.forget();
  }
});
