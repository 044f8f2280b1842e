// The puzzles of collections, in a database of their own. One collection may be larger than all of localStorage.

import { committed, connect, inTime, settled } from "./mirror.js";

/** Megabytes may take a while on a slow phone, but some browsers never answer. */
const PATIENCE_MS = 10_000;

const puzzles = connect("ninefold-collections", (database) => database.createObjectStore("puzzles"));

/** What this page has filed or read, so that a collection works until the page is left even with no database. @type {Map<number, Blob>} */
const known = new Map();
/** Whether each write that has not been asked about has reached the disk. @type {Promise<boolean>[]} */
const outcomes = [];
/** Writes wait for one another, so that they reach the disk in their order. @type {Promise<boolean>} */
let lastWrite = Promise.resolve(true);

/**
 * @param {() => Promise<IDBObjectStore>} change
 * @returns {Promise<boolean>}
 */
const write = (change) => (lastWrite = lastWrite.then(() => inTime(change().then(committed), PATIENCE_MS)).then(Boolean));

/**
 * @param {number} id
 * @returns {Promise<Blob>} empty if there are none
 */
async function read(id) {
  if (!known.has(id)) {
    // Not a Blob on the disk, as Safari's private windows refuse those.
    const text = await inTime(puzzles().then((store) => settled(store.get(id))), PATIENCE_MS);
    if (text && !known.has(id)) known.set(id, new Blob([text]));
  }
  return known.get(id) ?? new Blob();
}

/**
 * It waits for what is being written, so that puzzles which show outlive a reload.
 * @param {number} id
 * @returns {Promise<Blob>}
 */
export const filedPuzzles = (id) => inTime(lastWrite).then(() => read(id));

/**
 * With no text, it files again what this page has dropped.
 * @param {[number, string | undefined]} filing
 * @returns {void}
 */
export function filePuzzles([id, text]) {
  if (text) known.set(id, new Blob([text]));
  const change = async () => {
    const [lines, store] = [text ?? (await known.get(id)?.text()), await puzzles()];
    if (lines) store.put(lines, id);
    return store;
  };
  outcomes.push(write(change));
}

/**
 * @param {number} id
 * @returns {void}
 */
export function dropPuzzles(id) {
  write(async () => {
    await read(id);
    const store = await puzzles();
    // What could not be read could not be brought back.
    if (known.has(id)) store.delete(id);
    return store;
  });
}

/** @returns {Promise<boolean>} whether all that has been filed since the last call is on the disk */
export const isFiled = async () => (await Promise.all(outcomes.splice(0))).every(Boolean);
