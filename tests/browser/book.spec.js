// Books: their options, their PDF files, and the sets that are kept.
import { readFileSync } from "node:fs";

import { expect, PHONE, test } from "./support/fixtures.js";
import { printed, readPdf } from "./support/pdf.js";
import { runReader } from "./support/readers.js";
import { cached } from "./support/releases.js";
import { ninefold } from "./support/sudoku.js";

test.use({ serviceWorkers: "allow" });

async function makeSet(player, count, prepare = async () => {}) {
  await player.fromMenu("Print");
  await player.dialog.getByLabel("How many").fill(String(count));
  await prepare();
  await player.button("Make puzzles").click();
  await expect(player.dialog).toContainText("Preview:");
}

async function download(player) {
  const coming = player.page.waitForEvent("download");
  await player.button("Download PDF").press("Enter");
  const file = await coming;
  runReader("qpdf", ["--check", await file.path()]);
  const fonts = runReader("pdffonts", [await file.path()], { encoding: "utf8" }).trim().split("\n").slice(2);
  for (const font of fonts) expect(font).toMatch(/ yes yes yes |Type 3 .* yes no +yes /);
  return { name: file.suggestedFilename(), pdf: readFileSync(await file.path()) };
}

async function storedSets(player) {
  const items = Object.entries(await player.storage()).filter(([key]) => key.startsWith("ninefold:set:"));
  return items.map(([, text]) => JSON.parse(text).data);
}

/** A page in shades of grey, coarse enough that two ways of drawing one thing agree. */
const coarse = (input, page) => runReader("pdftoppm", ["-gray", "-scale-to-x", "140", "-scale-to-y", "190", "-f", page, "-l", page, "-"], { input });

test("with every option, the PDF has the pages that print", async ({ player, page }) => {
  await player.open();
  await makeSet(player, 5);
  await player.dialog.getByRole("textbox", { name: /^Title/ }).fill("Class 7B");
  await player.dialog.getByRole("combobox").selectOption("Letter");
  await player.dialog.getByRole("radio", { name: "4", exact: true }).check();
  await player.dialog.getByText("More options").click();
  for (const box of await player.dialog.getByRole("checkbox").all()) if (!(await box.isChecked())) await box.press("Space");
  await player.dialog.getByText("Opening pages").click();
  await player.dialog.getByLabel("A title page").check();
  await player.dialog.getByLabel("Starting number").fill("0");
  await expect(player.dialog).toContainText("from 1 to 999");
  await player.dialog.getByLabel("Starting number").fill("４１");
  await player.dialog.getByLabel("Blank grids").fill("2");
  await expect(player.dialog).toContainText("Preview: 5 pages");
  expect(await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("split_pdf")))).toEqual([]);

  const { name, pdf } = await download(player);
  const [ours, browsers] = [readPdf(pdf), await printed(page)];
  expect(name).toBe("Class 7B.pdf");
  expect([ours, browsers].map((sheets) => sheets.map(({ size }) => size))).toEqual(Array(2).fill(Array(5).fill([216, 279])));
  expect(ours[2].text).toContain("Puzzle 45 · Easy 3");
  const letters = ({ text }) => [...text.replaceAll(" ", "")].sort().join("");
  expect(ours.map(letters)).toEqual(browsers.map(letters));
  const placed = (sheet) => sheet.digits.toSorted((one, other) => Math.round(one.y - other.y) || one.x - other.x);
  for (const [index, digit] of placed(ours[4]).entries()) {
    const other = placed(browsers[4])[index];
    // The two files give a digit boxes of different heights.
    expect([digit.text, Math.abs(digit.x - other.x) < 0.5 && Math.abs(digit.y - other.y) < 2]).toEqual([other.text, true]);
  }
});

test("a title in any script is drawn as it prints, in outlines that can be selected", { tag: "@fonts" }, async ({ player, page }) => {
  await player.open();
  await makeSet(player, 1);
  await player.dialog.getByText("Opening pages").click();
  await player.dialog.getByLabel("A title page").check();
  for (const [title, word] of [["سودوكو 7B للصف", "سودوكو"], ["数独の本", "数独の本"]]) {
    await player.dialog.getByRole("textbox", { name: /^Title/ }).fill(title);
    const { pdf } = await download(player);
    expect(runReader("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" })).toContain(word);
    expect(pdf.includes("/Image")).toBe(false);
    const band = (file) => [...coarse(file, "1").subarray(-140 * 160, -140 * 140)].map((grey) => 255 - grey);
    const [ours, browsers] = [band(pdf), band(await page.pdf({ preferCSSPageSize: true }))];
    const sum = (values) => values.reduce((total, value) => total + value);
    const columns = (ink) => Array.from({ length: 20 }, (_, part) => sum(ink.filter((_, index) => Math.floor((index % 140) / 7) === part)));
    const misplaced = sum(columns(ours).map((ink, part) => Math.abs(ink - columns(browsers)[part])));
    expect(misplaced / sum(browsers), title).toBeLessThan(0.25);
  }
});

test("a book is one tap from a worksheet, on any paper, and prints more pages than its preview shows", async ({ player, page }) => {
  const { dialog } = player;
  await player.open();
  await makeSet(player, 36, () => dialog.getByLabel("Medium").check());
  await dialog.getByRole("radio", { name: "Book" }).check();
  await dialog.getByRole("combobox").selectOption("Another size");
  await dialog.getByLabel("Width and height").fill("6 x 9");
  await player.button("Download PDF").press("Enter");
  await expect(page.locator(".last-actions")).toContainText("Write the size like");
  await dialog.getByLabel("Width and height").fill("6 x 9 in");
  await dialog.getByText("Opening pages").click();
  await dialog.getByLabel("Your own text").fill("Для всех. Για όλους.");
  await dialog.getByLabel("Author").fill("Ann 😀");
  await player.button("Download PDF").press("Enter");
  await expect(page.locator(".last-actions")).toContainText("cannot hold an emoji, such as 😀");
  await dialog.getByLabel("Author").fill("Ann");
  await expect(dialog).toContainText("Preview: 32 pages");
  await player.button("Next", dialog).click();
  await expect(page.locator(".preview > svg")).toHaveCount(12);

  const { pdf } = await download(player);
  const [ours, browsers] = [readPdf(pdf), await printed(page)];
  expect([ours, browsers].map((sheets) => sheets.map(({ size }) => size))).toEqual(Array(2).fill(Array(32).fill([152, 229])));
  expect([ours[1].text, ours[4].text]).toEqual(["Для всех. Για όλους. 2", "Contents Easy 7 Medium 17 Answers 27 5"]);
  expect(pdf.includes("/Type3")).toBe(false);
  await player.close();
  expect((await printed(page)).map(({ size }) => size)).toEqual([[210, 297]]);
});

test("a set takes a clue count or a technique, and rises", async ({ player }) => {
  await player.open();
  await makeSet(player, 12, async () => {
    await player.dialog.getByText("Symmetry, clues and technique").click();
    await player.dialog.getByLabel("Hard", { exact: true }).check();
    await player.dialog.getByLabel("Clues", { exact: true }).fill("75");
    await player.button("Make puzzles").press("Enter");
    await expect(player.dialog).toContainText(/Hard: .* 70/);
    await player.dialog.getByLabel("Hard", { exact: true }).uncheck();
    await player.dialog.getByLabel("Clues", { exact: true }).fill("50");
  });
  const rate = ({ puzzles }) => ninefold("rate --json", puzzles.map(({ givens }) => givens).join("\n")).split("\n").map((line) => JSON.parse(line));
  const rated = rate((await storedSets(player))[0]);
  expect(rated.map(({ puzzle }) => puzzle.match(/\d/g).length)).toEqual(Array(12).fill(50));
  expect(rated).toEqual(rated.toSorted((one, other) => one.seconds - other.seconds));
  await player.close();

  await makeSet(player, 2, async () => {
    await player.dialog.getByLabel("Clues", { exact: true }).fill("");
    await player.dialog.getByLabel("Hard", { exact: true }).check();
    await player.dialog.getByLabel("Easy", { exact: true }).uncheck();
    await player.dialog.getByRole("combobox").selectOption({ label: "Hidden Pair" });
  });
  const set = (await storedSets(player)).find(({ puzzles }) => puzzles.length === 2);
  expect(rate(set).map(({ hardest }) => hardest)).toEqual(["Hidden Pair", "Hidden Pair"]);
});

test.describe(() => {
  test.use(PHONE);

  test("sets are kept, each with its own look, and one that is discarded can be brought back", async ({ player, page }) => {
    await player.open();
    await makeSet(player, 3);
    await player.dialog.getByRole("textbox", { name: /^Title/ }).fill("Monday");
    await expect(page.locator(".paper")).toContainText("Monday");
    await expect(player.button("Download PDF")).toBeInViewport({ ratio: 1 });
    const grids = page.locator(".paper > svg:first-child > svg");
    const monday = await grids.allTextContents();
    await player.close();
    await makeSet(player, 4);
    await expect(player.dialog.getByRole("textbox", { name: /^Title/ })).toHaveValue("");
    await player.dialog.getByRole("textbox", { name: /^Title/ }).fill("Tuesday");
    await player.close();

    await page.reload();
    await player.fromMenu("My puzzles");
    const row = player.dialog.getByRole("listitem").filter({ hasText: "Monday" });
    await expect(row).toContainText("0 of 3 solved");
    await player.button("Discard", row).tap();
    expect(await storedSets(player)).toHaveLength(1);
    await player.button("Bring back", row).press("Enter");
    await player.button("Open", row).tap();
    await player.button("Print", player.dialog).press("Enter");
    await player.dialog.getByLabel("Answer pages").check();
    await expect(page.locator(".paper")).toContainText("Answer 3");
    expect([monday.length, await grids.allTextContents()]).toEqual([3, monday]);
  });
});

test("a wrong number holds back the book, even when its field is folded away", async ({ player, page }) => {
  await player.open();
  await makeSet(player, 1);
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await player.dialog.getByText("More options").click();
  await player.dialog.getByLabel("Starting number").fill("0");
  await player.dialog.getByText("More options").click();
  await player.button("Print").click();
  await expect(page.locator(".last-actions")).toContainText("Starting number · Give a whole number from 1");
  expect(await page.evaluate(() => window.hasPrinted)).toBeUndefined();
  await player.dialog.getByText("More options").click();
  await player.dialog.getByLabel("Starting number").fill("7");
  expect(readPdf((await download(player)).pdf)[0].text).toContain("Puzzle 7");
});

test("the first PDF can be made offline", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  site.stop();
  await page.reload();
  await makeSet(player, 7);
  expect(readPdf((await download(player)).pdf)).toHaveLength(2);
});

test("an app on iOS hands the PDF to the share sheet", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    Object.assign(navigator, { standalone: true, canShare: () => true, share: async ({ files }) => (window.shared = await files[0].text()) });
  });
  await player.open();
  await makeSet(player, 1);
  await player.button("Download PDF").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^%PDF/);
});
