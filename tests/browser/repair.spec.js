import { expect, test } from "./support/fixtures.js";
import { currentKey, totals, whileClosed } from "./support/saves.js";

const damages = {
  truncated: (text) => text.slice(0, 150),
  garbled: (text) => text.replace('"moves":"', '"moves":"zz:'),
  inconsistent: (text) => text.replace(/(\d)(\d)(\d{79}"])/, "$2$1$3"),
};

/** Damages the game on screen while the page is closed, and gives its key and its new text. */
async function damageCurrent(player, damage, { hasMirror }) {
  await player.leave();
  const storage = await player.storage();
  const key = currentKey(storage);
  const text = damage(storage[key]);
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  if (!hasMirror) await player.page.evaluate(() => localStorage.removeItem("ninefold-mirrored"));
  await player.open();
  return [key, text];
}

/** Waits until the mirror has every write so far. */
const mirrored = (page) => expect.poll(() => page.evaluate(async () => {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const writes = await settled((await settled(indexedDB.open("ninefold"))).transaction("writes").objectStore("writes").getAll());
  const own = Object.keys(localStorage).filter((key) => key.startsWith("ninefold:"));
  return own.every((key) => writes.some((write) => write.key === key && write.text === localStorage[key]));
})).toBe(true);

for (const [name, damage] of Object.entries(damages)) {
  test(`a ${name} save is repaired from the mirror`, async ({ player, page }) => {
    await player.open();
    for (const cell of player.blanks.slice(0, 3)) await player.enter(cell);
    const board = await player.readBoard();
    await mirrored(page);
    await damageCurrent(player, damage, { hasMirror: true });
    await expect(player.notice).toContainText("Nothing is lost");
    expect(await player.readBoard()).toBe(board);
  });
}

test("with no mirror, a damaged game keeps the moves that can be read, and says how many it lost", async ({ player }) => {
  await player.open();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  for (const cell of player.blanks.slice(1, 3)) await player.enter(cell);
  await damageCurrent(player, (text) => text.replace(/\S+ \S+ "}}$/, "1"), { hasMirror: false });
  await expect(player.notice).toContainText("without its last 2 moves");
  expect(await player.readBoard()).toBe(board);
});

test("a game past repair is set aside, and other games and records still load", async ({ player }) => {
  await player.open();
  await player.win();
  await player.newGame("Hard");
  await player.enter(player.blanks[0]);
  const other = await player.readBoard();
  await player.newGame("Medium");
  const [key, text] = await damageCurrent(player, damages.truncated, { hasMirror: false });
  await expect(player.notice).toContainText("could not be repaired");
  expect(await player.readBoard()).toBe(other);
  expect((await player.storage())[key.replace(":", ":set-aside:0:")]).toBe(text);
  await player.button("Dismiss").click();
  expect((await totals(player))[1]).toBe("1");
});

test("when localStorage alone is lost, everything comes back, but not what was discarded", async ({ player, page }) => {
  await player.open();
  await player.win();
  await player.newGame("Medium");
  await player.discardAfterOneMove();
  await player.enter(player.blanks[0]);
  await player.newGame("Expert");
  await player.enter(player.blanks[0]);
  await player.flip("Sounds");
  await page.reload();
  await mirrored(page);
  const [board, keys] = [await player.readBoard(), Object.keys(await player.storage()).sort()];
  await whileClosed(player, () => localStorage.clear());
  await expect(player.notice).toContainText("brought back from a second copy");
  expect([await player.readBoard(), Object.keys(await player.storage()).sort()]).toEqual([board, keys]);
  await player.fromMenu("My puzzles");
  await expect(player.button("Resume")).toHaveCount(1);
});

test("the mirror goes on after the browser has dropped its connection", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      window.connection ??= this;
      return transaction.apply(this, options);
    };
  });
  await player.open();
  await page.evaluate(() => window.connection.close());
  await player.enter(player.blanks[0]);
  await mirrored(page);
});

test("a restore that the disk has not confirmed says so", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Backup");
  await page.evaluate(() => (IDBObjectStore.prototype.put = function () { this.transaction.abort(); }));
  await player.dialog.getByLabel("Restore a backup").setInputFiles("tests/fixtures/backup-v1.json");
  await expect(player.dialog).toContainText("so keep the file");
});
