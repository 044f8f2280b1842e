// A large collection: from choosing its file to its first puzzles, opening it on a later visit, and what the page's main thread feels of it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { ninefold } from "../../tests/browser/support/sudoku.js";
import { report, seeds, settled, watchLongTasks, withGame, workerBytes } from "./support.js";

const isListed = () => document.querySelectorAll("dialog li button").length === 30;

const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
await withGame(async (page) => {
  const address = page.url();
  let longest = 0;
  for (const count of [5000, 50_000]) {
    const path = join(folder, `${count}.sdm`);
    writeFileSync(path, ninefold(`generate --grade easy --count ${count} --seed 1`));
    const [times, reopened] = [[], []];
    let bytes;
    for (const run of seeds(10)) {
      // It would otherwise still show the last run's list.
      await page.goto("about:blank");
      await page.goto(address);
      await settled(page);
      const longTasks = await watchLongTasks(page);
      await page.getByRole("button", { name: "New game" }).click();
      await page.getByRole("button", { name: "Enter a puzzle" }).click();
      const chooser = page.getByLabel("Choose a file");
      await chooser.waitFor();
      const start = performance.now();
      await chooser.setInputFiles(path);
      await page.waitForFunction(isListed);
      times[run - 1] = performance.now() - start;
      bytes = await workerBytes(page);
      await page.keyboard.press("Escape");
      longest = Math.max(longest, ...(await longTasks()));

      await page.goto("about:blank");
      await page.goto(`${address}#/puzzles`);
      await settled(page);
      const pressed = performance.now();
      await page.getByRole("button", { name: "Open" }).first().press("Enter");
      await page.waitForFunction(isListed);
      reopened[run - 1] = performance.now() - pressed;
      await page.getByRole("button", { name: "My puzzles" }).press("Enter");
      await page.getByRole("button", { name: "Discard" }).first().press("Enter");
      await page.waitForTimeout(300);
    }
    report(`${count} puzzles, worker memory ${(bytes / 1e6).toFixed(1)} MB`, times);
    report(`${count} puzzles, opened again`, reopened);
  }
  console.log(`the longest main-thread task: ${longest || "under 50"} ms`);
});
rmSync(folder, { recursive: true });
