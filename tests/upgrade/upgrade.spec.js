import { Player, expect, test } from "../browser/support/fixtures.js";
import { cacheNames, cached, folderOf } from "../browser/support/releases.js";
import { DIST } from "../browser/support/server.js";

test("the last release, installed, updates to this one with its game intact, offline too", async ({ player, page, context, site }) => {
  site.folder = process.env.OLD_RELEASE;
  await player.open();
  await cached(page);
  await player.win();
  await player.newGame("Hard");
  await player.enter(player.blanks[0]);
  await player.enter(player.blanks[1], player.wrongDigit(player.blanks[1]));
  await player.note(player.blanks[2], "147");
  const names = await player.names();

  site.folder = DIST;
  await player.setHidden(false);
  await expect(player.notice).toContainText("A new version");
  await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
  await expect.poll(() => cacheNames(page)).toEqual([`ninefold /games/ninefold/ ${folderOf(DIST)}`]);
  site.stop();
  await page.close();

  const later = new Player(await context.newPage(), site);
  await later.open();
  expect(await later.names()).toEqual(names);
  await expect(later.page.getByText("Mistakes 1/3")).toBeVisible();
  await later.button("Undo").click();
  await later.expectCell(player.blanks[2], "empty, notes 1 4");
  await later.visit("past-games");
  await expect(later.dialog.getByRole("listitem")).toHaveCount(1);
  await later.close();
  await later.fromMenu("About");
  await expect(later.dialog).toContainText("Version");
});

test("a tab of the last release that stays open harms nothing that this one has stored", async ({ player, page, context, site }) => {
  site.folder = process.env.OLD_RELEASE;
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.open();
  await player.enter(player.blanks[0]);

  site.folder = DIST;
  const later = new Player(await context.newPage(), site);
  await later.open();
  await later.enter(later.blanks[1]);
  const board = await later.readBoard();
  await expect(player.notice).toContainText("newer Ninefold");
  await player.enter(player.blanks[2]);
  await later.page.reload();
  await expect.poll(() => later.readBoard()).toBe(board);
  expect(Object.keys(await later.storage()).join()).not.toContain("set-aside");
});
