import { spawn } from "node:child_process";
import { once } from "node:events";

import { chromium } from "@playwright/test";

import { wholeBrowser } from "./support/chromium.js";
import { Player, expect, test } from "./support/fixtures.js";
import { expectRead } from "./support/pictures.js";
import { generate } from "./support/sudoku.js";

test.use({ serviceWorkers: "allow" });

/** A browser of its own on a lasting profile, with a way to kill it and all its processes. */
async function launch(profile, site) {
  const flags = ["--headless", "--no-first-run", "--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${profile}`, ...wholeBrowser.args];
  const child = spawn(wholeBrowser.executablePath ?? chromium.executablePath(), flags, { detached: true });
  const address = await new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (text) => {
      const found = (said += text).match(/(ws:\S+)\s/);
      if (found) resolve(found[1]);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`Chromium did not start: ${said}`)));
  });
  const browser = await chromium.connectOverCDP(address);
  const kill = () => Promise.all([once(child, "exit"), process.kill(-child.pid, "SIGKILL")]);
  return [new Player(await browser.contexts()[0].newPage(), site), kill];
}

test("killing the whole browser loses no move and no result", async ({ site }, testInfo) => {
  test.slow();
  const profile = testInfo.outputPath("profile");
  const [player, kill] = await launch(profile, site);
  let board;
  try {
    await player.open();
    await player.win();
    await player.newGame("Medium");
    for (const cell of player.blanks.slice(0, 10)) {
      await player.enter(cell);
      // Real time, as the browser itself holds back steady writes.
      await player.page.waitForTimeout(1000);
    }
    board = await player.readBoard();
  } finally {
    await kill();
  }
  const [survivor, end] = await launch(profile, site);
  try {
    await survivor.open();
    expect(await survivor.readBoard()).toBe(board);
    await survivor.fromMenu("Statistics");
    await expect(survivor.dialog.getByRole("region", { name: "Easy" }).getByRole("definition").nth(1)).toHaveText("1");
  } finally {
    await end();
  }
});

test("Not saved shows for just as long as it is true, and leaving then asks first", async ({ player, page, site }) => {
  await player.open();
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.enter(player.blanks[0]);
  await page.goto(`${site.url}#/nowhere`);
  await expect(player.notice).toContainText("nothing at that address");
  await player.button("Dismiss").click();
  await expect(player.notice).toContainText("Storage is full");
  await player.button("Not saved").click();
  await expect(player.dialog).toContainText("A backup includes them");
  await player.close();

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await player.button("Pause").click();
  await page.evaluate(() => window.makeRoom());
  await expect(player.button("Not saved")).toHaveCount(0);
  await expect(player.notice).toBeEmpty();
});

test("a typed puzzle, a text and a set of sheets outlive closing and reloading", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Enter a puzzle");
  await player.dialog.getByRole("textbox").fill("half a puzzle 123");
  // A drag that selects text and ends outside closes nothing.
  await player.dialog.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await player.button("Type it in").click();
  await expect(player.dialog.getByRole("gridcell").first()).toBeFocused();
  await page.keyboard.type("538");
  await page.mouse.click(5, 5);
  await expect(player.dialog).toBeHidden();
  await player.fromMenu("Print");
  await player.button("Make puzzles").click();
  await player.dialog.getByRole("textbox", { name: /^Title/ }).fill("Class 7B");
  await expect(page.locator(".paper")).toContainText("Class 7B");
  const pages = await page.locator(".paper").innerHTML();
  await player.close();

  await page.reload();
  await player.fromMenu("My puzzles");
  await player.button("Open").click();
  await player.button("Print", player.dialog).click();
  await expect.poll(() => page.locator(".paper").innerHTML()).toBe(pages);
  await player.close();
  await player.fromMenu("Enter a puzzle");
  await expect(player.dialog.getByRole("textbox")).toHaveValue("half a puzzle 123");
  await player.button("Go on with this puzzle").click();
  await expect(player.dialog.getByRole("gridcell", { name: /given/ })).toHaveCount(3);
  await expect(player.dialog.getByRole("gridcell").nth(3)).toBeFocused();
});

test("text that was pasted on the board is a draft too", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  const givens = generate("hard");
  await page.evaluate((text) => navigator.clipboard.writeText(text), givens);
  await player.cell(0).click();
  await page.keyboard.press("Control+v");
  await expect(player.button("Play")).toBeVisible();
  await page.reload();
  await expectRead(player, givens);
});

test("a draft that has been played is done with", async ({ player }) => {
  await player.open();
  await player.fromMenu("Enter a puzzle");
  await player.dialog.getByRole("textbox").fill(generate("hard"));
  await player.button("Play").click();
  await player.fromMenu("Enter a puzzle");
  await expect(player.dialog.getByRole("textbox")).toHaveValue("");
  await expect(player.button("Go on with this puzzle")).toHaveCount(0);
});

test("a discarded game can be brought back after the dialog has closed", async ({ player }) => {
  await player.open();
  await player.discardAfterOneMove();
  await expect(player.notice).toContainText("A game was discarded");
  await player.button("Bring back").click();
  await player.fromMenu("My puzzles");
  await expect(player.dialog.getByRole("listitem")).toContainText("Easy");
});

test("notes mode outlives a reload, but not its game", async ({ player, page }) => {
  await player.open();
  await player.button("Notes").click();
  await page.reload();
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await player.newGame("Hard");
  await page.reload();
  await player.study();
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "false");
});
