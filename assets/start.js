// Runs before the first paint: applies the theme, starts its module, and speaks up when that module cannot.

const FOLDER = new URL("./", document.currentScript.src).href;
/** How long the small worker gets before the page turns to the ordinary one. */
const FIRST_PUZZLE_MS = 8000;

/** @type {Promise<string> | undefined} */
let laterWords;
let hasAskedForWords = false;
/** @type {Promise<void> | undefined} */
let laterStyles;
/** @type {Promise<unknown> | undefined} */
let firstPuzzle;

/**
 * @param {string} key
 * @returns {any}
 */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(`ninefold:${key}`)).data;
  } catch {
    // The page's module reports blocked or damaged storage.
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 * @returns {Promise<string>}
 */
async function fetchText(name, cache) {
  const response = await fetch(FOLDER + name, { cache });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}

/**
 * Adds the pieces' style sheet, in its place in the cascade.
 * @param {RequestCache} cache
 * @returns {Promise<void>}
 */
async function addLaterStyles(cache) {
  // A link has no way of its own to get past a bad answer in the cache.
  if (cache === "reload") await fetchText("later.css", cache);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${FOLDER}later.css` });
  const { type } = await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.querySelector("link[href$='/style.css']").after(link);
  });
  if (type === "load" && link.sheet?.cssRules.length) return;
  link.remove();
  throw new Error("later.css is missing or damaged");
}

/**
 * Gives the words once the styles apply too, so that no piece is drawn without them.
 * @param {RequestCache} cache
 * @returns {Promise<string>}
 */
async function fetchWordsAndStyles(cache) {
  laterStyles ??= addLaterStyles(cache).catch((error) => {
    laterStyles = undefined;
    throw error;
  });
  const [words] = await Promise.all([fetchText("words-later.json", cache), laterStyles]);
  return words;
}

// src/browser/start.rs is the other end.
window.ninefold = {
  /**
   * @param {[string, string]} look
   * @returns {void}
   */
  applyAppearance([theme, switches]) {
    Object.assign(document.documentElement.dataset, { theme, switches });
    const wanted = { light: "light", contrast: "light", dark: "dark", "dark-contrast": "dark" }[theme];
    for (const meta of document.querySelectorAll("[name=theme-color]")) {
      const { scheme } = meta.dataset;
      meta.media = !wanted ? `(prefers-color-scheme: ${scheme})` : wanted === scheme ? "all" : "not all";
    }
  },

  /** @returns {Promise<string>} */
  fetchLaterWords() {
    // The module asks again only if it could not use the last answer, which the browser may have cached.
    laterWords ??= fetchWordsAndStyles(hasAskedForWords ? "reload" : "default").finally(() => (laterWords = undefined));
    hasAskedForWords = true;
    // The module may not get as far as waiting for it.
    laterWords.catch(() => {});
    return laterWords;
  },

  /** @returns {Promise<boolean>} */
  async isOutdated() {
    const page = await fetch("./", { cache: "no-store" });
    const folder = (await page.text()).match(/build-[0-9a-f]+\//)?.[0];
    return folder !== undefined && !FOLDER.endsWith(folder);
  },

  /** @returns {Promise<void>} */
  reportDamage: () => showFailure("WORDS[load_damaged]"),

  /** @returns {Promise<unknown> | undefined} */
  takeFirstPuzzle() {
    const taken = firstPuzzle;
    firstPuzzle = undefined;
    return taken;
  },
};

// The browser may offer this before the module is there to hear it.
window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.ninefold.installOffer = event;
});

/** @returns {Promise<unknown>} */
function makeFirstPuzzle() {
  return new Promise((resolve) => {
    const worker = new Worker(`${FOLDER}start-worker.js`, { name: "starter" });
    worker.onmessage = worker.onerror = (event) => {
      event.preventDefault();
      resolve(event.data);
      worker.terminate();
    };
    setTimeout(resolve, FIRST_PUZZLE_MS);
  }).catch(() => undefined);
}

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const failure = parsed.then(() => document.getElementById("failure"));

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
async function showFailure(text) {
  window.ninefold.hasFailed = true;
  const panel = await failure;
  panel.querySelector("p").textContent = text;
  panel.querySelector("button").onclick = () => location.reload();
  document.body.replaceChildren(panel);
  panel.hidden = false;
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function reportPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showFailure("WORDS[crashed]");
  }
}

const settings = stored("settings");
window.ninefold.applyAppearance([settings?.theme ?? "system", settings?.switches ?? ""]);

/** @returns {Promise<void>} */
async function startModule() {
  const reconciled = import(`${FOLDER}mirror.js`).then(({ mirror, reconcile }) => {
    window.ninefold.mirror = mirror;
    return reconcile();
  });
  const [app, words] = await Promise.all([import(`${FOLDER}app.js`), fetchText("words-first.json"), reconciled]);
  window.ninefold.firstWords = words;
  await app.default();
}

// While this is held, the service worker keeps this release's files, even after another tab has updated.
navigator.locks?.request(`ninefold ${new URL(FOLDER).pathname}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

if (typeof WebAssembly !== "object") {
  showFailure("WORDS[needs_webassembly]");
} else if (typeof HTMLDialogElement !== "function") {
  showFailure("WORDS[too_old]");
} else {
  window.addEventListener("error", (event) => reportPanic(event.error));
  window.addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  if (stored("current") === undefined && !/^#[pd]=/.test(location.hash)) firstPuzzle = makeFirstPuzzle();
  parsed.then(startModule).catch((error) => showFailure(error instanceof WebAssembly.CompileError ? "WORDS[load_damaged]" : "WORDS[load_failed]"));
}
