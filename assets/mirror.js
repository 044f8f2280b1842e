// A second copy of all that is in localStorage, in IndexedDB. That reaches the disk at once, while localStorage may take a
// minute, and a browser that is killed forgets that minute. It also outlives damage to localStorage, or its loss.
//
// Each batch of writes gets a rising stamp, which goes into both stores. So after a kill, localStorage's stamp tells
// which writes it has lost.

const PREFIX = "ninefold:";
const STAMP = "ninefold-mirrored";
/** The keys whose removal may not have reached the mirror, which must not bring them back. */
const REMOVED = "ninefold-removed";
/** By this age a removal is on localStorage's disk too, and the mirror can forget it. */
const REMOVAL_KEPT_MS = 10 * 60 * 1000;
/** Some browsers never answer, and the game must start all the same. */
const PATIENCE_MS = 3000;

/** @typedef {{ key: string, stamp: number, text: string | null }} Write */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * False if it fails or takes too long.
 * @template T
 * @param {Promise<T>} work
 * @param {number} [ms]
 * @returns {Promise<T | false>}
 */
export const inTime = (work, ms = PATIENCE_MS) => Promise.race([work.catch(() => false), new Promise((resolve) => setTimeout(resolve, ms, false))]);

/**
 * Gives a function that begins a transaction on the database's one store.
 * @param {string} name
 * @param {(database: IDBDatabase) => unknown} create
 * @returns {() => Promise<IDBObjectStore>}
 */
export function connect(name, create) {
  const open = async () => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => create(request.result);
    const opened = await settled(request);
    opened.onversionchange = () => opened.close();
    return opened;
  };
  const begin = (opened) => {
    const [store] = opened.objectStoreNames;
    return opened.transaction(store, "readwrite", { durability: "strict" }).objectStore(store);
  };
  let database;
  // Safari drops the connection of a tab that is in the background.
  return () => (database ??= open()).then(begin).catch(() => (database = open()).then(begin));
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<unknown>} once its transaction is on the disk
 */
export const committed = (store) => new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));

const writes = connect("ninefold", (database) => database.createObjectStore("writes", { keyPath: "key" }).createIndex("stamp", "stamp"));
/** What the mirror held at the start, and what this tab has written since. @type {Map<string, string | null>} */
const copies = new Map();
/** The keys that wait to be copied. @type {Set<string>} */
const changed = new Set();
/** Whether the last batch has reached the disk. @type {Promise<boolean>} */
let lastBatch = Promise.resolve(true);
let isFlushDue = false;
let hasStarted = false;

/** @returns {string[]} */
const ownKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

/** @returns {string[]} */
const removedKeys = () => localStorage.getItem(REMOVED)?.split(" ") ?? [];

/**
 * @param {string[]} keys
 * @returns {void}
 */
const noteRemoved = (keys) => replay({ key: REMOVED, text: keys.join(" ") || null });

/**
 * @param {Write} write
 * @returns {void}
 */
function replay({ key, text }) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** @returns {Promise<boolean>} whether anything had gone missing, other than by a kill */
async function catchUp() {
  const store = await writes();
  // Saves with no stamp were put there by something else, and what is mirrored is no sequel to them.
  if (!localStorage.getItem(STAMP) && ownKeys().length > 0) store.clear();
  /** @type {Write[]} */
  const mirrored = await settled(store.index("stamp").getAll());
  if (hasStarted) return false;
  // Read only now, as another tab that is open may have gone on meanwhile.
  const [stamp, present] = [Number(localStorage.getItem(STAMP)), new Set(ownKeys())];
  const removed = removedKeys();
  let hadLost = false;
  for (const write of mirrored) {
    const isMissing = write.text !== null && !present.has(write.key) && !removed.includes(write.key);
    if (write.stamp > stamp || isMissing) replay(write);
    if (write.stamp > stamp) localStorage.setItem(STAMP, write.stamp);
    hadLost ||= isMissing && (stamp === 0 || write.stamp <= stamp);
    if (write.text === null && write.stamp < Math.min(stamp, Date.now() - REMOVAL_KEPT_MS)) store.delete(write.key);
    copies.set(write.key, write.text);
  }
  for (const key of [...removed, ...ownKeys().filter((key) => !copies.get(key))]) mirror(key);
  return hadLost;
}

/**
 * Gives localStorage back what it has lost. Without IndexedDB there is no mirror, and nothing else changes.
 * @returns {Promise<boolean>} whether the player should hear of it
 */
export async function reconcile() {
  const hadLost = await inTime(catchUp());
  hasStarted = true;
  return hadLost;
}

/** @returns {Promise<boolean>} */
async function flush() {
  const keys = [...changed];
  changed.clear();
  try {
    const stamp = Math.max(Date.now(), Number(localStorage.getItem(STAMP)) + 1);
    const batch = keys.map((key) => ({ key, stamp, text: localStorage.getItem(key) }));
    for (const { key, text } of batch) copies.set(key, text);
    localStorage.setItem(STAMP, stamp);
    const store = await writes();
    for (const write of batch) store.put(write);
    await committed(store);
    noteRemoved(removedKeys().filter((key) => !keys.includes(key)));
    return true;
  } catch {
    // They go with the next batch.
    for (const key of keys) changed.add(key);
    return false;
  }
}

/**
 * Tells of a key that has been written. The copy is made once the move has been handled.
 * @param {string} key
 * @returns {void}
 */
export function mirror(key) {
  changed.add(key);
  if (isFlushDue) return;
  isFlushDue = true;
  lastBatch = new Promise((resolve) => setTimeout(resolve)).then(() => {
    isFlushDue = false;
    return flush();
  });
}

/**
 * The same for one that has been removed.
 * @param {string} key
 * @returns {void}
 */
export function mirrorRemoval(key) {
  mirror(key);
  noteRemoved([...removedKeys(), key]);
}

/**
 * @param {string} key
 * @returns {string | null | undefined}
 */
export const copyOf = (key) => copies.get(key);

/** @returns {Promise<boolean>} whether all that has been written is on the disk */
export const isOnDisk = () => inTime(lastBatch);
