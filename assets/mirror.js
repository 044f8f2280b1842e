// Copies what is stored to IndexedDB, which reaches the disk at once. localStorage may take a minute to get there,
// and a browser that is killed forgets that minute.
//
// Each batch of writes gets a rising stamp, which goes into both stores. So after a kill, localStorage's stamp tells
// which writes it has lost.

const PREFIX = "ninefold:";
const STAMP = "ninefold-mirrored";
const WRITES = "writes";
/** By this age a write that localStorage has is on the disk. */
const KEPT_MS = 10 * 60 * 1000;
/** Some browsers never answer, and the game must start all the same. */
const PATIENCE_MS = 3000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("ninefold");
  request.onupgradeneeded = () => request.result.createObjectStore(WRITES, { keyPath: "key" }).createIndex("stamp", "stamp");
  const opened = await settled(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

let database = open();
/** @type {Set<string>} */
const changed = new Set();
let hasStarted = false;

/** @returns {Promise<IDBObjectStore>} */
async function writes() {
  const begin = (opened) => opened.transaction(WRITES, "readwrite", { durability: "strict" }).objectStore(WRITES);
  // Safari drops the connection of a tab that is in the background.
  return database.then(begin).catch(() => (database = open()).then(begin));
}

/** @returns {Promise<void>} */
async function replay() {
  const stamp = Number(localStorage.getItem(STAMP));
  const store = await writes();
  // Saves with no stamp were put there by something else, and what is mirrored is no sequel to them.
  if (!stamp && Object.keys(localStorage).some((key) => key.startsWith(PREFIX))) return void store.clear();
  const lost = await settled(store.index("stamp").getAll(IDBKeyRange.lowerBound(stamp, true)));
  // Another tab that is open has these, and may have gone on from them.
  const latest = Number(localStorage.getItem(STAMP));
  if (hasStarted) return;
  for (const write of lost.filter((write) => write.stamp > latest)) {
    if (write.text === null) localStorage.removeItem(write.key);
    else localStorage.setItem(write.key, write.text);
    localStorage.setItem(STAMP, write.stamp);
  }
  const old = IDBKeyRange.upperBound(Math.min(stamp, Date.now() - KEPT_MS));
  for (const key of await settled(store.index("stamp").getAllKeys(old))) store.delete(key);
}

/**
 * Gives localStorage back what it has lost. Without IndexedDB there is no mirror, and nothing else changes.
 * @returns {Promise<void>}
 */
export async function reconcile() {
  await Promise.race([replay().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  hasStarted = true;
}

/** @returns {Promise<void>} */
async function flush() {
  const keys = [...changed];
  changed.clear();
  const stamp = Math.max(Date.now(), Number(localStorage.getItem(STAMP)) + 1);
  localStorage.setItem(STAMP, stamp);
  const batch = keys.map((key) => ({ key, stamp, text: localStorage.getItem(key) }));
  const store = await writes();
  for (const write of batch) store.put(write);
}

/**
 * Tells of a key that has been written or removed. The copy is made once the move has been handled.
 * @param {string} key
 * @returns {void}
 */
export function mirror(key) {
  if (changed.size === 0) setTimeout(() => flush().catch(() => {}));
  changed.add(key);
}
