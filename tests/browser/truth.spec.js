// What the game writes and says stays true, whatever the browser or another tab does.
import { catalogue } from "./support/catalogues.js";
import { PHONE, Player, expect, test } from "./support/fixtures.js";
import { cached, nextRelease } from "./support/releases.js";
import { gate } from "./support/server.js";
import { EASY, solve } from "./support/sudoku.js";

test.use({ serviceWorkers: "allow" });

const STALLED = "..2461..9.5....1866.1........36....5....7.6.816...89.3..8..6.97916....3.....39861";
const ROW_1_COLUMN_8 = 7;

for (const [way, keys] of [["written over", ["5", "Backspace"]], ["erased", ["Backspace"]]]) {
  test(`the notes that a tried digit cleared come back when it is ${way}`, async ({ player, page }) => {
    await player.open(STALLED);
    await player.flip("Relaxed", "Expert tools");
    await player.cell(ROW_1_COLUMN_8).click();
    await page.keyboard.press("f");
    await expect(page.locator(".centre").first()).toBeVisible();
    const before = await player.names();
    await page.keyboard.type("m7");
    await player.expectCell(ROW_1_COLUMN_8, "7, tried");
    for (const key of [...keys, "Shift+M"]) await page.keyboard.press(key);
    await expect.poll(() => player.names()).toEqual(before);
  });
}

test("a link's ring lies on its own digit among centre marks, and never on a struck one", async ({ player, page }) => {
  await player.open(STALLED);
  await player.flip("Expert tools");
  await player.cell(0).click();
  await page.keyboard.type("fc8j8");
  await expect(page.locator(".links .ring")).toHaveCount(0);
  await page.keyboard.type("37");
  await expect(page.locator(".links .strong")).toHaveCount(1);
  for (const digit of "37") {
    const [ring, note] = [page.locator(".links .end", { hasText: digit }), player.cell(0).locator(".note", { hasText: digit })];
    const [one, other] = [await player.centre(ring), await player.centre(note)];
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThan(5);
  }
  await expect(player.cell(0).locator(".centre")).toHaveCount(0);
});

test("pencil marks with a lone note and a mistake read back as the same puzzle", async ({ player }) => {
  await player.open(EASY);
  await player.note(player.blanks[0], player.wrongDigit(player.blanks[0]));
  await player.enter(player.blanks[1], player.wrongDigit(player.blanks[1]));
  await player.fromMenu("Share");
  await player.dialog.getByRole("checkbox").check();
  await player.dialog.getByText("As text").click();
  await player.dialog.getByRole("radio", { name: /Pencil marks/i }).check();
  await expect(player.dialog.locator("textarea")).toHaveValue(/^\+-/);
  expect(solve(await player.dialog.locator("textarea").inputValue())).toBe(player.solution);
});

test("a discarded set is offered back after Close", async ({ player }) => {
  await player.open();
  await player.fromMenu("Print");
  await player.button("Make puzzles").click();
  await expect(player.dialog).toContainText("Preview");
  await player.close();
  await player.fromMenu("My puzzles");
  await player.button("Discard").click();
  await player.close();
  await expect(player.notice).toContainText("A collection was discarded.");
  await player.button("Bring back").click();
  await player.fromMenu("My puzzles");
  await expect(player.dialog.getByRole("listitem")).toContainText("6 puzzles · Easy");
});

test("a restore keeps this device's theme, and can be undone", async ({ player, page, browser, site }) => {
  const other = new Player(await browser.newPage(), site);
  await other.page.addInitScript(() => (localStorage["ninefold:settings"] = JSON.stringify({ version: 2, data: { theme: "dark" } })));
  await other.open();
  await other.win();
  await other.fromMenu("Backup");
  const [backup] = await Promise.all([other.page.waitForEvent("download"), other.button("Save a backup").click()]);

  await page.addInitScript(() => (localStorage["ninefold:settings"] = JSON.stringify({ version: 2, data: { theme: "black" } })));
  await player.open();
  await player.fromMenu("Backup");
  await player.dialog.getByLabel("Restore a backup").setInputFiles(await backup.path());
  await expect(player.dialog).toContainText("Restored 1 game and 1 result");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "black");
  await player.button("Undo the restore").click();
  await expect(player.dialog).toContainText("The restore has been undone.");
  await player.close();
  await player.visit("past-games");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(0);
  await other.page.close();
});

test.describe(() => {
  test.use(PHONE);

  for (const [error, told] of [["NotAllowedError", /nothing was saved/], ["AbortError", /^((?!Downloading|shared|nothing).)*$/s]]) {
    test(`a share sheet that ends in ${error} is not called a download`, async ({ player, page }) => {
      await page.addInitScript((name) => {
        const share = () => ((window.hasShared = true), Promise.reject(new DOMException("", name)));
        Object.assign(navigator, { standalone: true, canShare: () => true, share });
      }, error);
      await player.open();
      await player.button("Backup").click();
      await player.button("Save a backup").click();
      await page.waitForFunction(() => window.hasShared);
      await player.settle();
      await expect(player.dialog).toHaveText(told);
    });
  }
});

test("an app in a Mac's Dock downloads its backup", async ({ player, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true, canShare: () => true, share: async () => {} }));
  await player.open();
  await player.button("Backup").click();
  await Promise.all([page.waitForEvent("download"), player.button("Save a backup").click()]);
  await expect(player.dialog).toContainText("Downloading");
});

test("a hint's explanation is there again after a reload, at no cost", async ({ player, page }) => {
  await player.open(STALLED);
  await player.button("Hint").click();
  // All but what the first hint ever says of hints.
  const [words] = (await page.locator("#guide").innerText()).split("Hint fills in");
  await page.reload();
  await expect(page.locator("#guide")).toHaveText(words, { useInnerText: true });
  await expect(page).toHaveURL(/#\/hint$/);
  expect(Object.values(await player.storage()).join()).toContain('"hints":1');
});

test("the cover stops speaking of another tab once that has closed", async ({ player, page, context, site }) => {
  await player.open();
  const other = new Player(await context.newPage(), site);
  await other.open();
  await other.enter(other.blanks[0]);
  await expect(page.locator(".cover")).toContainText("open in another tab");
  await other.waitForSecond((await other.seconds()) + 2);
  await expect(page.locator(".cover")).toContainText("open in another tab");
  await other.page.close();
  await expect(page.locator(".cover")).toContainText("Paused");
  await player.button("Resume").click();
  await player.expectCell(player.blanks[0], player.solution[player.blanks[0]]);
});

test("Statistics, Past games and Daily follow another tab's win", async ({ player, context, site }) => {
  await player.open();
  const watchers = [];
  for (const [address, sign] of [["statistics", "Median"], ["past-games", "Review"], ["daily", "Streak: 1 day"]]) {
    const page = await context.newPage();
    await page.goto(`${site.url}#/${address}`);
    await expect(page.locator("#dialog-body > :not(.loading)").first()).toBeVisible();
    await expect(page.getByRole("dialog")).not.toContainText(sign);
    watchers.push([page, sign]);
  }
  await player.button("Daily").click();
  await player.dialog.getByRole("button", { name: /^Easy/ }).click();
  await expect.poll(() => player.readGivens()).not.toMatch(new RegExp(`^(${player.givens.replaceAll(".", "\\.")}|\\.{81})$`));
  await player.study();
  await player.win();
  for (const [page, sign] of watchers) await expect(page.getByRole("dialog")).toContainText(sign);
});

test("a wake lock that was refused is asked for again at the next key", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    addEventListener("keydown", () => (window.hasGesture = true), true);
    navigator.wakeLock.request = async () => (window.hasGesture ? ((window.locks += 1), { released: false }) : Promise.reject(new DOMException("", "NotAllowedError")));
  });
  await player.open();
  await page.keyboard.type("eee");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
});

test.describe(() => {
  test.use({ expectedErrors: /404|ERR_|Failed to fetch/ });

  test("after a new release, choosing a language asks for a reload, and that brings it", async ({ player, page, site }, testInfo) => {
    await player.open();
    await cached(page);
    await player.fromMenu("Settings");
    site.folder = nextRelease(testInfo.outputPath("next"));
    await page.locator("#language").selectOption("de");
    await expect(player.dialog).toContainText("Ninefold has been updated since this page was opened");
    await page.reload();
    await expect(player.dialog.getByRole("heading", { name: catalogue("de")("settings") })).toBeVisible();
  });

  test("a language that stalls says so", async ({ player, page, site }) => {
    await page.clock.install();
    await player.open();
    await player.fromMenu("Settings");
    site.alter = async (name, body) => (name.endsWith("-de.json") && (await gate().promise), body);
    await page.locator("#language").selectOption("de");
    await expect(player.dialog).toContainText("Loading…");
    await page.clock.fastForward(21_000);
    await expect(player.dialog).toContainText("That language could not be loaded");
    await expect(page.locator("#language")).toHaveValue("");
  });

  test("the licences open offline", async ({ player, page, site, context }) => {
    await player.open();
    await cached(page);
    site.stop();
    await player.fromMenu("About");
    const [notices] = await Promise.all([context.waitForEvent("page"), player.dialog.getByRole("link").click()]);
    await expect(notices.locator("body")).toContainText("Roboto Slab");
  });
});
