// Reads and changes saves, and builds large ones out of small real ones. docs/storage.md describes the format.

export const currentKey = (storage) => `ninefold:game:${JSON.parse(storage["ninefold:current"]).data.toString(16)}`;

const NOTE_1 = 1 << 11;
const [FIRST_WON_ID, FIRST_UNFINISHED_ID] = [2 ** 47, 2 ** 46];

/** The game with `count` moves, each of which flips the note 1 in one cell. */
export function withMoves(text, cell, count) {
  const save = JSON.parse(text);
  Object.assign(save.data, { moves: `0:${(NOTE_1 | cell).toString(16)} `.repeat(count), done: count });
  return JSON.stringify(save);
}

/** Records of `count` Easy wins of 100 seconds and up, with the last 200 as copies of a won game. */
export function stock(wonText, count) {
  const ids = Array.from({ length: count }, (_, index) => FIRST_WON_ID + index);
  const records = ids.map((id, index) => [id, 0, 0, 0, 2, 100 + index, 1_700_000_000 + index, 0]);
  const games = ids.slice(-200).map((id) => [`ninefold:game:${id.toString(16)}`, wonText.replace(/"id":\d+/, `"id":${id}`)]);
  return { "ninefold:records": JSON.stringify({ version: 2, data: records }), ...Object.fromEntries(games) };
}

/** `count` copies of an unfinished game, a minute apart. */
export function unfinished(text, count) {
  const copy = (_, index) => {
    const save = JSON.parse(text);
    Object.assign(save.data, { id: FIRST_UNFINISHED_ID + index, saved_at: 1_700_000_000 + 60 * index });
    return [`ninefold:game:${save.data.id.toString(16)}`, JSON.stringify(save)];
  };
  return Object.fromEntries(Array.from({ length: count }, copy));
}

/** Runs in the page. Stores the items, and takes out the results that would count beside their records. */
export function install(items) {
  for (const key of Object.keys(localStorage)) if (key.startsWith("ninefold:result:")) localStorage.removeItem(key);
  // With no stamp, the mirror brings nothing back.
  localStorage.removeItem("ninefold-mirrored");
  Object.assign(localStorage, items);
}

/** Changes storage while no game is running, so that nothing saves over the change. */
export async function whileClosed(player, change, argument) {
  await player.leave();
  const result = await player.page.evaluate(change, argument);
  await player.open();
  return result;
}

/** The figures of Easy in Statistics. */
export async function totals(player) {
  await player.fromMenu("Statistics");
  const figures = player.dialog.getByRole("region", { name: "Easy" }).getByRole("definition");
  await figures.nth(3).waitFor();
  const texts = await figures.allTextContents();
  await player.close();
  return texts;
}
