import { expect, test } from "./support/fixtures.js";
import { generate, ninefold } from "./support/sudoku.js";

async function takeHint(player, left) {
  const before = await player.readBoard();
  await player.page.keyboard.press("h");
  await expect.poll(() => player.readBoard()).not.toBe(before);
  const after = await player.readBoard();
  const changed = player.blanks.filter((cell) => before[cell] !== after[cell]);
  expect(changed.map((cell) => after[cell])).toEqual([player.solution[changed[0]]]);
  await expect(player.announcement).toContainText(/Single|Full House|Correction/);
  await player.page.keyboard.press("Escape");
  await expect(player.button("Hint")).toHaveAccessibleDescription(`${left} left`);
  return changed[0];
}

test("a hint reveals one cell, ignores sparse notes, corrects first, and is never refunded", async ({ player, page }) => {
  await player.open(generate("medium"));
  const cell = await takeHint(player, 3);
  await player.button("Undo").click();
  await player.note(cell, player.wrongDigit(cell));
  expect(await takeHint(player, 2)).toBe(cell);

  const spoiled = player.blanks.findLast((other) => other !== cell);
  await player.enter(spoiled, player.wrongDigit(spoiled));
  expect(await takeHint(player, 1)).toBe(spoiled);
  await takeHint(player, 0);
  await page.keyboard.press("h");
  await expect(player.announcement).toContainText("No hints left");
});

const guide = (page) => page.locator("#guide");

/** Plays the singles of an Expert puzzle, so that the next step is a harder one. */
async function openAtHardStep(player) {
  const givens = generate("expert", 3);
  const board = [...givens];
  for (const line of ninefold("explain", givens).split("\n").slice(1)) {
    if (/^\d+\. (?!Full House|Hidden Single|Naked Single)/.test(line)) break;
    const [, row, column, digit] = line.match(/So row (\d) column (\d) is (\d)\.$/);
    board[(row - 1) * 9 + (column - 1)] = digit;
  }
  await player.open(givens);
  for (const cell of player.blanks.filter((cell) => board[cell] !== ".")) await player.enter(cell);
}

test("a hidden single draws its blockers and the row and column numbers", async ({ player, page }) => {
  await player.open(generate("expert"));
  await player.button("Hint").click();
  await expect(guide(page)).toContainText(/Hidden Single.*needs an? \d\. All its empty cells but one are ruled out by the \d/);
  await expect(page.locator(".overlay .blocker").first()).toBeVisible();
  await expect(page.locator(".overlay .axis")).toHaveCount(18);
  await player.button("Learn").click();
  await expect(player.dialog.getByRole("heading", { name: "Hidden Single" })).toBeVisible();
  await page.keyboard.press("Escape");
  await player.button("Close", guide(page)).click();
  await expect(page.locator(".overlay .axis")).toHaveCount(0);
});

test("a harder hint steps through its eliminations to the cell", async ({ player, page }) => {
  await openAtHardStep(player);
  await player.button("Hint").click();
  await expect(guide(page)).toContainText(/Row \d column \d is \d\..*It takes \d+ steps to see why/);
  await player.button("Next").click();
  await expect(page.locator(".lead")).toContainText(/^Remove \d/);
  await expect(page.locator(".overlay path.struck").first()).toBeVisible();
  while ((await player.button("Next").getAttribute("aria-disabled")) === "false") await player.button("Next").click();
  await expect(page.locator(".lead p")).toHaveText(/^Row \d column \d is \d\.$/);
  await expect(player.button("Hint")).toHaveAccessibleDescription("2 left");
});

test("a nudge costs one hint, opens in stages and survives a reload", async ({ player, page }) => {
  await player.open(generate("medium"));
  await player.button("Nudge").click();
  await expect(guide(page)).toContainText(/Where to look.*Look at/);
  await page.reload();
  await player.button("Nudge").click();
  for (const stage of [/Where to look/, /2\/3/]) {
    await expect(guide(page)).toContainText(stage);
    expect(await player.readBoard()).toBe(player.givens);
    await player.button("Next").click();
  }
  expect(await player.readBoard()).toBe(player.givens);
  await player.button("Apply").click();
  expect(await player.readBoard()).not.toBe(player.givens);
  await expect(player.button("Hint")).toHaveAccessibleDescription("3 left");
});

for (const [width, height] of [[360, 640], [390, 844], [844, 390]]) {
  test(`hint, board and keys show together at ${width}×${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(generate("expert"));
    await player.button("Hint").click();
    for (const part of [guide(page), page.getByRole("grid"), player.button(9)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test("after a loss the whole solve can be walked forward and back", async ({ player, page }) => {
  await player.open(generate("hard"));
  await player.lose();
  await player.openWalkthrough();
  const steps = ninefold("explain", player.givens).split("\n").slice(1);
  await expect(player.dialog).toContainText(`1/${steps.length}`);
  for (let step = 1; step < steps.length; step++) await page.keyboard.press(".");
  await expect(player.dialog.locator(".digit")).toHaveCount(81);
  await player.button("Previous").click();
  await expect(player.dialog).toContainText(steps.at(-2).split(": ")[1].split(" So ")[0]);
});

test("Learn has the rules, a lesson with a chain, and practice that checks the answer", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Learn");
  await player.dialog.getByRole("button", { name: /^The rules/ }).click();
  await expect(player.dialog).toContainText("What is not a rule");
  await player.button("Course").click();
  await player.button("All lessons").click();
  await player.button("XY-Chain").click();
  for (const link of [".strong", ".weak"]) await expect(player.dialog.locator(link).first()).toBeVisible();

  await player.button("All lessons").click();
  await player.button("Full House").click();
  await player.button("Practise").click();
  const verdict = player.dialog.getByRole("status");
  await expect(verdict).toContainText("Find the Full House step");
  const cells = player.dialog.getByRole("gridcell");
  const board = (await cells.allTextContents()).map((text) => text.match(/: (\d)/)?.[1] ?? ".").join("");
  const [, row, column, digit] = ninefold("explain", board).match(/So row (\d) column (\d) is (\d)/);
  await cells.nth((row - 1) * 9 + (column - 1)).click();
  await page.keyboard.press(String((digit % 9) + 1));
  await expect(verdict).toContainText("No: ");
  await player.button(digit, player.dialog).click();
  await expect(verdict).toContainText("Right.");
});

test("a walkthrough can skip to its next hard step", async ({ player, page }) => {
  await player.open(generate("expert"));
  await player.lose();
  await player.openWalkthrough();
  await expect(page.getByText(/^1\/[6-9]\d$/)).toBeVisible();
  await player.button("Skip the singles").click();
  await expect(page.locator("#split-words > p")).not.toHaveText(/Single|Full House/);
});

test("a nudge leaves the player's notes in view while it says where to look", async ({ player, page }) => {
  await player.open(generate("medium"));
  await page.keyboard.type("fg");
  await expect(page.locator("#guide-title")).toHaveText("Where to look");
  await expect(page.locator("#board .note").first()).toBeVisible();
});
