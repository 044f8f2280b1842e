import { readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { readPdf } from "../browser/support/pdf.js";
import { ROOT, serve } from "../browser/support/server.js";
import { blanks, generate, ninefold, solve } from "../browser/support/sudoku.js";
import { ENGINES, launch } from "./webdriver.js";

for (const engine of ENGINES) {
  test(`${engine} makes an Expert, keeps it through a reload, and plays it to a win`, async () => {
    const [site, browser] = await Promise.all([serve(), launch(engine)]);
    const names = () => browser.run(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.querySelector(".spoken").textContent));
    const board = async () => (await names()).map((name) => name.match(/: (\d)/)?.[1] ?? ".").join("");
    const press = (name) => browser.click(`//button[normalize-space()="${name}"]`);
    const shows = (text) => expect.poll(() => browser.run(() => document.body?.innerText)).toContain(text);
    const keep = (name, base64) => {
      writeFileSync(test.info().outputPath(name), base64, "base64");
      return Buffer.from(base64, "base64");
    };
    try {
      console.log(`${engine} ${browser.version}`);
      await browser.send("/window/rect", { width: 1280, height: 900 });
      await browser.send("/url", { url: site.url });
      await expect.poll(board).toMatch(/\d/);
      await press("New game");
      await browser.click('//label[span="Expert"]/input');
      await press("Start");
      await expect.poll(async () => blanks(await board()).length, { timeout: 90_000 }).toBeGreaterThanOrEqual(60);
      const givens = await board();
      expect(ninefold("rate", givens)).toContain("\texpert\t");

      await browser.type("f");
      await press("Hint");
      await expect.poll(board).not.toBe(givens);
      keep("hint.png", await browser.send("/screenshot"));
      const before = await names();
      await browser.reload();
      await expect.poll(names).toEqual(before);
      await press("Menu");
      await press("Daily puzzles");
      await shows("Streak");
      keep("daily.png", await browser.send("/screenshot"));
      await press("Close");

      if (engine === "Firefox") {
        const sheets = readPdf(keep("print.pdf", await browser.send("/print", { page: { width: 21, height: 29.7 } })));
        expect(sheets.map(({ digits }) => digits.map(({ text }) => text).sort().join(""))).toEqual([givens.match(/\d/g).sort().join("")]);
      }

      await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      site.stop();
      await browser.reload();
      await expect.poll(names).toEqual(before);

      const solution = solve(givens);
      for (const [turn, cell] of blanks(await board()).entries()) {
        await browser.click(`//*[@id="board-${cell}"]`);
        await (turn % 10 ? browser.type(solution[cell]) : press(solution[cell]));
        if (turn === 20) keep("playing.png", await browser.send("/screenshot"));
      }
      await shows("Solved");
      await browser.reload();
      await shows("Typical");
      keep("won.png", await browser.send("/screenshot"));
    } finally {
      site.stop();
      await browser.quit();
    }
  });

  test(`${engine} reads a screenshot of its own board, and again offline`, async () => {
    const [site, browser] = await Promise.all([serve(), launch(engine)]);
    const givens = generate("hard");
    const shown = () => browser.run(() => [...document.querySelectorAll("[role=gridcell] .spoken")].slice(-81).map((name) => name.textContent.match(/: (\d), given/)?.[1] ?? ".").join(""));
    const press = (name) => browser.click(`//dialog//button[normalize-space()="${name}"]`);
    const path = test.info().outputPath("board.png");
    const read = async () => {
      await browser.chooseFile('//label[normalize-space()="Choose a file"]/input', path);
      await expect.poll(() => browser.run(() => document.querySelector("dialog [role=img] canvas")?.width), { timeout: 30_000 }).toBeGreaterThan(0);
      expect(await shown()).toBe(givens);
    };
    try {
      await browser.send("/window/rect", { width: 1280, height: 900 });
      await browser.send("/url", { url: `${site.url}#p=${givens}` });
      await expect.poll(shown).toBe(givens);
      writeFileSync(path, await browser.send("/screenshot"), "base64");
      await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      await browser.send("/url", { url: `${site.url}#/help` });
      await read();
      writeFileSync(test.info().outputPath("read.png"), await browser.send("/screenshot"), "base64");
      await press("Clear");
      await press("Back");
      site.stop();
      await browser.reload();
      await read();
    } finally {
      site.stop();
      await browser.quit();
    }
  });

  test(`${engine} opens the earliest profile and its backup whole`, async () => {
    const [site, browser] = await Promise.all([serve(), launch(engine)]);
    const backup = `${ROOT}tests/fixtures/save-v1.json`;
    const shows = (text) => expect.poll(() => browser.run(() => document.body?.textContent)).toContain(text);
    const rows = async (path, count) => {
      await browser.send("/url", { url: `${site.url}#/${path}` });
      await expect.poll(() => browser.run(() => document.querySelectorAll("dialog .games li").length)).toBe(count);
    };
    const store = async (items) => {
      await browser.send("/url", { url: site.elsewhere });
      const script = "indexedDB.deleteDatabase('ninefold'); localStorage.clear(); for (const key in arguments[0]) localStorage[`ninefold:${key}`] = arguments[0][key];";
      await browser.send("/execute/sync", { script, args: [items] });
    };
    try {
      await store(JSON.parse(readFileSync(backup, "utf8")).data.ninefold);
      await browser.send("/url", { url: site.url });
      await shows("notes 2, centre 7, 2 in orange, green cell");
      await rows("past-games", 3);
      await rows("puzzles", 4);
      expect(await browser.run(() => [document.documentElement.dataset.theme, Object.keys(localStorage).some((key) => key.includes("set-aside"))])).toEqual(["dark", false]);

      await store({});
      await browser.send("/url", { url: `${site.url}#/backup` });
      await browser.chooseFile("//dialog//input", backup);
      await shows("Restored 5 games and 3 results.");
      await rows("past-games", 3);
    } finally {
      site.stop();
      await browser.quit();
    }
  });

  test(`${engine} downloads a PDF with a Greek title, and changes language`, async () => {
    const [site, browser] = await Promise.all([serve(), launch(engine)]);
    const press = (name) => browser.click(`//dialog//button[normalize-space()="${name}"]`);
    try {
      await browser.send("/window/rect", { width: 1280, height: 900 });
      await browser.send("/url", { url: `${site.url}#/sheets` });
      await press("Make puzzles");
      await browser.click('//label[normalize-space()="Answer pages"]/input');
      // WebDriver has no way to the downloads, so the file is taken from the link that the page presses.
      await browser.run(() => {
        HTMLAnchorElement.prototype.click = async function () {
          const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
          window.downloaded = { name: this.download, bytes: [...bytes] };
        };
        const title = document.querySelector(".book .field input");
        title.value = "Γρίφοι";
        title.dispatchEvent(new Event("input", { bubbles: true }));
      });
      await press("Download PDF");
      await expect.poll(() => browser.run(() => window.downloaded?.name)).toBe("Γρίφοι.pdf");
      const pdf = Buffer.from(await browser.run(() => window.downloaded.bytes));
      writeFileSync(test.info().outputPath("book.pdf"), pdf);
      const [puzzles, answers] = readPdf(pdf);
      expect([puzzles.text.includes("Γρίφοι"), answers.digits.length]).toEqual([true, 6 * 81]);

      await browser.send("/url", { url: `${site.url}#/settings` });
      await browser.click('//option[@value="ar"]');
      await expect.poll(() => browser.run(() => document.dir)).toBe("rtl");
      await browser.send("/url", { url: `${site.url}#/daily` });
      await expect.poll(() => browser.run(() => document.querySelector("#month")?.textContent)).toMatch(/^\p{Script=Arabic}+ \d{4}$/u);
      writeFileSync(test.info().outputPath("arabic.png"), await browser.send("/screenshot"), "base64");
    } finally {
      site.stop();
      await browser.quit();
    }
  });
}
