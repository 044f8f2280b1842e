// The real languages: choosing one, changing it, and the room that each takes.
import { readFileSync } from "node:fs";

import { CODES, catalogue } from "./support/catalogues.js";
import { everyScreen } from "./support/every-screen.js";
import { expect, test } from "./support/fixtures.js";
import { runReader } from "./support/readers.js";
import { cached, nextRelease } from "./support/releases.js";
import { spills } from "./support/spills.js";
import { EASY } from "./support/sudoku.js";

test.use({ serviceWorkers: "allow" });

const [ar, de, en, es, ja] = ["ar", "de", "en", "es", "ja"].map(catalogue);
const fetched = (site) => [...new Set(site.requests.flatMap((name) => name.match(/words-\w+-(\w+)/)?.[1] ?? []))];
const left = async (locator) => (await locator.boundingBox()).x;

async function arrive(player, say) {
  await player.page.goto(player.site.url);
  await expect(player.button(say("undo"))).toBeVisible();
  await player.page.waitForFunction(() => localStorage["ninefold:current"]);
}

async function choose(player, name) {
  await player.page.goto(`${player.site.url}#/settings`);
  await player.page.locator("#language").focus();
  await player.page.locator("#language").selectOption({ label: name });
}

test.describe(() => {
  test.use({ locale: "es-MX" });

  test("the browser's preference chooses, only that language is fetched, and it works offline", async ({ player, page, site }) => {
    await arrive(player, es);
    await cached(page);
    expect(fetched(site)).toEqual(["es"]);
    site.stop();
    await page.reload();
    await player.button(es("menu")).click();
    await player.button(es("daily_puzzles")).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    // Mexico's week starts on Sunday, and Spain's on Monday.
    await expect(page.locator(".calendar > *").first()).toHaveText(/^d/i);
    await expect(page.locator("#month")).toHaveText(new Date().toLocaleDateString("es-MX", { month: "long", year: "numeric" }));
  });

  test.describe(() => {
    test.use({ expectedErrors: /404/ });

    test("the start script's failures are translated", async ({ page, player, site }) => {
      site.alter = (name, body) => (name.includes("words-") ? null : body);
      await page.goto(site.url);
      await expect(player.notice).toContainText(es("load_failed"));
      await expect(player.button(es("reload"))).toBeVisible();
    });
  });
});

test("Settings changes the language with no reload, loses nothing, and outlives an update offline", async ({ player, page, site }, testInfo) => {
  await player.open();
  await cached(page);
  await player.enter(player.blanks[0]);
  await player.note(player.blanks[1], "12");
  const names = await player.names();
  await page.evaluate(() => (window.isSamePage = true));
  await choose(player, "Deutsch");
  await expect(player.dialog.getByRole("heading", { name: de("settings") })).toBeVisible();
  await expect(page.locator("#language")).toBeFocused();
  await expect(page.locator("#language option")).toHaveText([de("language_of_browser"), ...CODES.map((code) => catalogue(code)("language_name"))]);
  await page.locator("#language").selectOption("");
  await player.close();
  expect([await player.names(), await page.evaluate(() => window.isSamePage)]).toEqual([names, true]);
  await player.button("Undo").click();
  await player.expectCell(player.blanks[1], "empty, notes 1");

  await choose(player, "日本語");
  await expect(page).toHaveTitle(ja("page_title"));
  await page.keyboard.press("Escape");
  site.folder = nextRelease(testInfo.outputPath("next"));
  await player.setHidden(false);
  await player.button(ja("update")).waitFor();
  site.stop();
  await Promise.all([page.waitForEvent("load"), player.button(ja("update")).click()]);
  await player.button(ja("menu")).click();
  await expect(player.button(ja("fill_notes"), player.dialog)).toBeVisible();
  expect(fetched(site).sort()).toEqual(["de", "en", "ja"]);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_/ });

  test("offline, a language that has never come is refused, and is no obstacle to starting", async ({ player, page, site }) => {
    await player.open();
    await cached(page);
    site.stop();
    await choose(player, "Deutsch");
    await expect(player.dialog).toContainText(en("language_not_loaded"));
    await expect(page.locator("#language")).toHaveValue("");
    await page.evaluate(() => (localStorage["ninefold:settings"] = JSON.stringify({ version: 2, data: { language: "de" } })));
    await page.reload();
    await expect(player.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
  });
});

test.describe(() => {
  test.use({ locale: "ar-EG" });

  test("Arabic mirrors the page, but not the board, the keys or the arrows", async ({ player, page }) => {
    await arrive(player, ar);
    expect(await left(player.button(ar("menu")))).toBeLessThan(await left(page.getByRole("heading", { level: 1 })));
    expect(await left(player.cell(0))).toBeLessThan(await left(player.cell(8)));
    expect(await left(player.cell(8))).toBeLessThan(await left(player.button(1)));
    expect(await left(player.button(1))).toBeLessThan(await left(player.button(2)));
    await player.cell(0).click();
    await page.keyboard.press("ArrowRight");
    expect(await player.selected()).toEqual([1]);
    for (const path of ["import", "share"]) {
      await page.goto(`${player.site.url}#/${path}`);
      await expect(player.dialog.getByRole("textbox").first()).toHaveCSS("direction", "ltr");
    }
  });
});

test("a language that another tab chooses waits until this tab's screen closes", async ({ player, page, context, site }) => {
  await player.open();
  await player.fromMenu("Enter a puzzle");
  const other = await context.newPage();
  await other.goto(`${site.url}#/settings`);
  await page.evaluate(() => {
    addEventListener("storage", ({ key }) => (window.hasHeard ||= key === "ninefold:settings"));
    const { fetchLanguage } = window.ninefold;
    window.hasFetchedLanguage = false;
    window.ninefold.fetchLanguage = (code) => ((window.hasFetchedLanguage = true), fetchLanguage(code));
  });
  await other.locator("#language").selectOption("de");
  await expect(other).toHaveTitle(de("page_title"));
  await page.bringToFront();
  await page.waitForFunction(() => window.hasHeard);
  await player.settle();
  expect(await page.evaluate(() => window.hasFetchedLanguage)).toBe(false);
  await expect(player.dialog.getByRole("heading", { name: "Enter a puzzle" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.button(de("menu"))).toBeVisible();
});

test("left-handed mode moves the keys without turning any text round", async ({ player, page }) => {
  await player.open();
  await player.flip("Left-handed");
  expect(await left(player.button(3))).toBeLessThan(await left(player.cell(0)));
  expect(await page.locator("body *").evaluateAll((all) => all.filter((one) => getComputedStyle(one).direction === "rtl").length)).toBe(0);
});

test.describe(() => {
  test.use({ locale: "de-AT" });

  test("a lesson keeps the English name, and numbers are written as the region does", async ({ player, page, site }) => {
    await page.goto(`${site.url}#/learn/naked-pair`);
    await expect(page.locator(".stop-title")).toContainText(de("NakedPair"));
    await expect(page.locator(".stop-title [lang=en]")).toHaveText("Naked Pair");
    await page.goto(`${site.url}#/import`);
    await player.dialog.getByRole("textbox").fill(`${EASY}\n${EASY}`);
    await player.dialog.getByLabel(de("show_hardest_steps")).check();
    await expect(player.dialog).toContainText(/ 1,\d/);
    await page.goBack();
    await player.dialog.locator("input[type=file]").last().setInputFiles({ name: "a.sdm", mimeType: "text/plain", buffer: Buffer.from(`${"1".repeat(81)}\n`.repeat(12_345)) });
    await expect(player.dialog).toContainText((12_345).toLocaleString("de-AT"));
  });
});

for (const code of ["ar", "ru"]) {
  test.describe(() => {
    test.use({ locale: code });

    test(`a PDF has its captions in ${code}, from a few phrases`, { tag: "@fonts" }, async ({ player, page, site }) => {
      const say = catalogue(code);
      await page.goto(`${site.url}#/sheets`);
      await player.dialog.getByLabel(say("how_many_puzzles")).fill("60");
      await player.button(say("make_puzzles")).click();
      const [file] = await Promise.all([page.waitForEvent("download"), player.button(say("download_pdf")).press("Enter")]);
      runReader("qpdf", ["--check", await file.path()]);
      expect(runReader("pdftotext", [await file.path(), "-"], { encoding: "utf8" })).toContain(say("grade_easy"));
      expect(readFileSync(await file.path()).length).toBeLessThan(100_000);
    });
  });
}

for (const code of CODES) {
  test.describe(() => {
    test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

    test(`nothing is clipped at 360×640 in ${code}`, { tag: ["ar", "ja", "ko", "zh"].includes(code) ? ["@fonts"] : [] }, async ({ player, page }, testInfo) => {
      test.slow();
      let count = 10;
      await everyScreen(player, code, async (place) => {
        const isDialog = await player.dialog.isVisible();
        expect.soft(await page.evaluate(spills, isDialog ? undefined : ".app, .app *"), place).toEqual([]);
        if (!isDialog) {
          for (const way of await page.locator("#result button").all()) await expect.soft(way, place).toBeInViewport({ ratio: 0.9 });
        }
        if (process.env.SCREENSHOTS?.includes(code)) await page.screenshot({ path: testInfo.outputPath(`${count++}.png`) });
      });
    });
  });
}
