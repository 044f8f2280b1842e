import { PHONE, expect, test } from "./support/fixtures.js";
import { spills } from "./support/spills.js";
import { arePeers, generate, ninefold } from "./support/sudoku.js";

const EASY = generate("easy");
const radio = (player, name) => player.dialog.getByRole("radio", { name: new RegExp(`^${name}`) });
const fontSize = (locator) => locator.first().evaluate((part) => parseFloat(getComputedStyle(part).fontSize));
const boxes = (locator) => locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

async function choose(player, preset) {
  await player.fromMenu("Settings");
  await radio(player, preset).check();
  await player.close();
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  for (const preset of ["Standard", "Like paper", "Easier to see", "Expert"]) {
    test(`${preset} is played to a win by touch at 320×568 with text at 200%`, async ({ player, page }) => {
      await player.open(ninefold("generate --grade easy --clues 74 --seed 1"));
      await page.addStyleTag({ content: "html { font-size: 200% !important }" });
      await player.fromMenu("Settings");
      await radio(player, preset).tap();
      expect(await page.evaluate(spills)).toEqual([]);
      await player.close();
      for (const key of await page.locator(".panel button").all()) await expect(key).toBeInViewport({ ratio: 0.98 });
      const [noted, ...rest] = player.blanks;
      await player.cell(noted).tap();
      for (const name of ["Notes", player.solution[noted], "Notes", "Hint"]) await player.button(name).tap();
      await expect(page.locator("#guide-text")).toBeInViewport();
      await player.button("Close", page.locator("#guide")).tap();
      await player.expectCell(noted, player.solution[noted]);
      for (const cell of rest.reverse()) {
        await player.cell(cell).focus();
        await player.button(player.solution[cell]).tap();
      }
      await expect(player.button("Next puzzle")).toBeInViewport({ ratio: 0.98 });
      if (preset === "Easier to see") expect(await fontSize(page.locator("#result-verdict"))).toBeGreaterThanOrEqual(18);
    });
  }
});

test("the preview follows each preset, and a mix of one's own is not lost by trying one", async ({ player, page }) => {
  await player.open(EASY);
  await player.flip("Matching digits", "Left-handed");
  await player.fromMenu("Settings");
  await expect(radio(player, "My own mix")).toBeChecked();
  await expect(player.dialog.getByRole("checkbox")).toHaveCount(0);
  for (const [preset, parts] of [["Standard", [1, 1, 0]], ["Like paper", [0, 0, 0]], ["Expert", [1, 1, 1]]]) {
    await radio(player, preset).check();
    const has = (part) => page.locator(`.sample ${part}`).count().then(Math.sign);
    await expect.poll(() => Promise.all([".wrong", ".same", ".painted"].map(has))).toEqual(parts);
  }
  await radio(player, "My own mix").check();
  await expect(page.locator("html")).toHaveAttribute("data-switches", "left-handed no-same");
});

test("Easier to see enlarges the keys and the hints too, and sets the box lines and the notes apart", async ({ player, page }) => {
  await player.open(EASY);
  await page.keyboard.type("fh");
  await page.locator("#guide-text").waitFor();
  const sizes = () => Promise.all([".tool", ".key[data-digit]", "#guide-text"].map((part) => fontSize(page.locator(part))));
  const before = await sizes();
  await choose(player, "Easier to see");
  for (const [index, size] of (await sizes()).entries()) expect(size / before[index]).toBeGreaterThan(1.3);
  await page.keyboard.press("Escape");
  const style = (part, name) => page.locator(part).first().evaluate((part, name) => getComputedStyle(part)[name], name);
  expect(parseFloat(await style("#board", "borderTopWidth"))).toBeGreaterThanOrEqual(4);
  expect(await style("#board .note", "color")).not.toBe(await style("#board .given", "color"));
});

test("the accent, true black and 7 8 9 on top are kept", async ({ player, page }) => {
  await player.open(EASY);
  const accent = () => player.button(1).evaluate((key) => getComputedStyle(key).color);
  await player.openAllSettings();
  await radio(player, "Black").check();
  const blue = await accent();
  await radio(player, "Teal").check();
  await player.dialog.getByLabel("7 8 9 on top").check();
  await player.close();
  await page.reload();
  await player.study();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  expect(await accent()).not.toBe(blue);
  const keys = await boxes(page.locator(".key[data-digit]"));
  const inReadingOrder = [...keys.entries()].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([index]) => index + 1);
  expect(inReadingOrder).toEqual([7, 8, 9, 4, 5, 6, 1, 2, 3]);
});

test("a note that the board rules out is crossed out and spoken, but not on paper", async ({ player, page }) => {
  await player.open(EASY);
  const [cell] = player.blanks;
  const seen = [...player.givens].find((digit, other) => digit !== "." && arePeers(cell, other));
  await player.note(cell, seen + player.solution[cell]);
  await expect(page.locator("#board .ruled-out")).toHaveText([seen]);
  await expect(player.cell(cell)).toHaveAccessibleDescription(`ruled out: ${seen}`);
  await choose(player, "Like paper");
  await expect(page.locator("#board .ruled-out")).toHaveCount(0);
});

test("Space cycles the modes, Ctrl+A and a double click select, and a cell takes two colours", async ({ player, page }) => {
  await player.open(EASY);
  await choose(player, "Expert");
  const [cell, other] = player.blanks;
  await player.cell(cell).click();
  await player.button("Notes").click();
  await page.keyboard.type("12 3 13  ");
  await player.expectCell(cell, "empty, notes 1 2, centre 3, orange cell, green cell");
  await player.enter(other);
  await player.expectCell(other, player.solution[other]);
  await page.keyboard.press("Control+a");
  await expect.poll(() => player.selected()).toHaveLength(81);
  await player.cell(other).dblclick();
  const board = await player.readBoard();
  await expect.poll(() => player.selected()).toEqual([...board].flatMap((digit, place) => (digit === board[other] ? [place] : [])));
});

for (const [width, height] of [[320, 568], [1280, 800]]) {
  test(`at ${width}×${height} no corner note touches a centre note, in any size`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(EASY);
    await choose(player, "Expert");
    const cells = player.blanks.slice(0, 9);
    for (const [index, cell] of cells.entries()) {
      await player.cell(cell).click();
      await page.keyboard.type(`x${"123456789".slice(index % 2 ? index : 0)}c${"123456789".slice(0, index + 1)}`);
    }
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    for (const size of ["", " largest-figures"]) {
      await page.evaluate((size) => (document.documentElement.dataset.switches += size), size);
      const notes = await boxes(page.locator("#board :is(.note, .centre > *)"));
      expect(notes.length).toBeGreaterThan(100);
      expect(notes.filter((note, index) => notes.slice(0, index).some((other) => overlap(note, other)))).toEqual([]);
    }
  });
}
