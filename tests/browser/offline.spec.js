import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { wholeBrowser } from "./support/chromium.js";
import { Player, expect, test } from "./support/fixtures.js";
import { gridAt, printed } from "./support/pdf.js";
import { cacheNames, cached, folderOf, nextRelease } from "./support/releases.js";
import { ROOT, serve } from "./support/server.js";
import { generate } from "./support/sudoku.js";

test.use({ serviceWorkers: "allow" });

test("after one visit everything works with the server gone", async ({ player, page, site }) => {
  await player.open();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  await cached(page);
  site.stop();

  await page.reload();
  await expect.poll(() => player.readBoard()).toBe(board);
  await player.newGame("Expert");
  await player.button("Hint").click();
  await expect.poll(() => player.readBoard()).not.toBe(player.givens);
  expect(gridAt((await printed(page))[0], 20, 26, 170)).toBe(player.givens);
  await page.goto("about:blank");
  await player.open(generate("hard"));
});

test("an update waits to be accepted, keeps the game and deletes only our old cache", async ({ player, page, site }, testInfo) => {
  await player.open();
  await cached(page);
  const strangers = ["another site", "ninefold /games/ninefold/beta/ build-1"];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), strangers);
  await player.enter(player.blanks[0]);
  site.folder = nextRelease(testInfo.outputPath("next"));
  await player.setHidden(false);
  await expect(player.notice).toContainText("A new version");

  // The old page goes on with its own workers, which the server no longer has.
  await page.reload();
  await player.button("Hint").click();
  await expect.poll(async () => (await player.readBoard()).split(".").length).toBe(player.blanks.length - 1);
  const board = await player.readBoard();
  await expect(page).toHaveTitle("Ninefold Sudoku");

  // The offer has made way for the hint.
  await page.keyboard.press("Escape");
  await player.button("Update").click();
  await expect(page).toHaveTitle("The next release");
  await expect.poll(() => player.readBoard()).toBe(board);
  await expect.poll(() => cacheNames(page)).toEqual([...strangers, `ninefold /games/ninefold/ ${folderOf(site.folder)}`]);
});

test("a page of the old release keeps its files while another tab updates", async ({ player, page, context, site }, testInfo) => {
  await player.open();
  await cached(page);
  const other = new Player(await context.newPage(), site);
  await other.open(generate("hard"));
  site.folder = nextRelease(testInfo.outputPath("next"));
  await other.setHidden(false);
  await other.button("Update").click();
  await expect(other.page).toHaveTitle("The next release");
  await other.newGame("Medium");
  await expect(player.notice).toContainText("A new version");
  await player.button("Dismiss").click();
  await player.button("Hint").click();
  await expect.poll(() => player.readBoard()).not.toBe(player.givens);
  expect(await cacheNames(page)).toHaveLength(2);

  await page.close();
  await other.page.reload();
  await expect.poll(() => cacheNames(other.page)).toHaveLength(1);
});

test.describe(() => {
  test.use({ serviceWorkers: "block", expectedErrors: /404|status code is not ok/ });

  test("with no service worker, a page that a deploy has left behind says so", async ({ player, page, site }, testInfo) => {
    const next = nextRelease(testInfo.outputPath("next"));
    await player.open();
    await player.button("Menu").click();
    await player.close();
    site.folder = next;
    await player.button("Hint").click();
    await expect(page.locator(".message")).toContainText("has been updated since this page was opened");
  });

  test("it offers the update if a screen can no longer be loaded", async ({ player, page, site }, testInfo) => {
    const next = nextRelease(testInfo.outputPath("next"));
    site.alter = (name, body) => (name.includes("split_coach") ? null : body);
    await player.open();
    await player.fromMenu("Settings");
    await expect(player.dialog.getByRole("radio").first()).toBeVisible();
    await player.close();
    site.folder = next;
    await player.fromMenu("Learn");
    await player.button("Update", player.dialog).click();
    await expect(page).toHaveTitle("The next release");
  });
});

test("caches that have been deleted are filled again at the next visit online", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect.poll(() => page.evaluate(async (cacheName) => Boolean(await caches.match("./", { cacheName })), name)).toBe(true);
  site.stop();
  await page.reload();
  await player.newGame("Hard");
});

test("an app on iOS that starts empty offers a restore, and hands files to the share sheet", async ({ player, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files }) => (document.title = files[0].name);
    Object.defineProperties(navigator, { standalone: { value: true }, maxTouchPoints: { value: 5 }, canShare: { value: () => true }, share: { value: share } });
  });
  await player.open();
  await expect(player.notice).toContainText("Save a backup there and restore it here");
  await player.button("Backup").click();
  await player.button("Save a backup").click();
  await expect(page).toHaveTitle(/^ninefold-backup-[\d-]+\.json$/);
  await player.close();
  await page.reload();
  await player.button("Menu").click();
  await expect(player.button("Settings")).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a download that breaks halfway leaves the old release working", async ({ player, page, site }, testInfo) => {
  await player.open();
  await cached(page);
  const before = await cacheNames(page);
  site.folder = nextRelease(testInfo.outputPath("next"));
  site.alter = (name, body) => (name.endsWith("app_bg.wasm") ? body.subarray(0, 5000) : body);
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(state).toBe("redundant");
  expect(await cacheNames(page)).toEqual(before);
  site.stop();
  await page.reload();
  await player.newGame("Hard");
  await expect(player.notice).toBeEmpty();
});

test("at a site's root, under the documented policy, nothing is refused or asked of another origin", async ({ player, page }) => {
  const policy = readFileSync(join(ROOT, "docs/deploying.md"), "utf8").match(/Content-Security-Policy: (.+)/)[1];
  player.site = await serve({ base: "/", headers: { "content-security-policy": policy } });
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await player.open();
  await cached(page);
  await player.newGame("Expert");
  await player.fromMenu("Print");
  await player.button("Make puzzles").click();
  await expect(player.dialog).toContainText("Preview: 1 page");
  await player.button("Close").click();
  await player.button("Hint").click();
  await expect.poll(() => player.readBoard()).not.toBe(player.givens);
  expect([...origins]).toEqual([new URL(player.site.url).origin]);
  player.site.stop();
});

test("Chromium finds it installable", async ({ site }, testInfo) => {
  // A throwaway context counts as incognito, where nothing can be installed.
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), wholeBrowser);
  const page = await context.newPage();
  await new Player(page, site).open();
  await cached(page);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("the menu offers Install when the browser does, and instructions on iOS", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    const prompt = async () => (document.title = "prompted");
    window.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
  });
  await player.fromMenu("Install");
  await expect(page).toHaveTitle("prompted");
  await player.button("Menu").click();
  await expect(player.dialog).toContainText("Add to Home Screen");
});
