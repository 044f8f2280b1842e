import { expect, PHONE, test } from "./support/fixtures.js";
import { currentKey } from "./support/saves.js";
import { EASY, place } from "./support/sudoku.js";

// No technique short of a nested chain finds anything at its start.
const NESTED = "98.7..6..7.5.......4..5....3..8..9......2..1......13.42...8..93.7....2....92...6.";

const slider = (player) => player.dialog.getByRole("slider", { name: "Moves" });
const row = (player, name) => player.dialog.getByRole("button", { name });
const picture = (player) => player.dialog.getByRole("img");

const digitsShown = (player) =>
  picture(player).locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""));

async function review(player) {
  await player.visit("past-games");
  await player.button("Review", player.dialog).click();
  await expect(slider(player)).toBeVisible();
}

/** Opens the game on screen again, with its save as `edit` leaves it. */
async function reopen(player, edit, address) {
  await player.leave();
  const storage = await player.storage();
  const key = currentKey(storage);
  const save = JSON.parse(storage[key]);
  edit(save.data);
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(save)]);
  await player.page.goto(player.site.url + address);
}

/** Five seconds a move, but 95 for the eleventh. */
function stallOnce(game) {
  game.moves = game.moves.trim().split(" ").map((move, index) => move.replace(/^\d*(.*)/, `${5 * (index + 1) + (index < 10 ? 0 : 90)}$1 `)).join("");
  game.elapsed_ms = 400_000;
}

const listed = (player) => expect(player.dialog.getByText(/easiest first|One step/)).toBeVisible({ timeout: 30_000 });

test("a past game is stepped, scrubbed and played, and stays as it was", async ({ player, page }) => {
  await page.clock.install();
  await player.open(EASY);
  const [first] = player.blanks;
  await player.note(first, "12");
  await player.win();
  await review(player);
  await expect(player.dialog.getByText("a clean, steady solve")).toBeVisible();
  expect(await digitsShown(player)).toBe(EASY);
  await expect(player.button("Previous move")).toBeDisabled();

  await player.button("Next move").click();
  await page.keyboard.press("Enter");
  await expect(picture(player).locator(".cell").nth(first)).toHaveText("12");
  await slider(player).press("ArrowRight");
  const written = `${player.solution[first]} in ${place(first).toLowerCase().replace(",", "")}`;
  await expect(slider(player)).toHaveAttribute("aria-valuetext", new RegExp(`^0:\\d\\d · Move 3 of 53: ${written}$`));
  await slider(player).press("End");
  await expect.poll(() => digitsShown(player)).toBe(player.solution);

  await player.button("Play").click();
  await expect(slider(player)).toHaveValue(/^[2-9]$/);
  await player.button("Pause", player.dialog).click();
  const pausedAt = await slider(player).inputValue();
  await page.clock.runFor(700);
  await expect(slider(player)).toHaveValue(pausedAt);
  await player.close();
  expect(await player.readBoard()).toBe(player.solution);
});

test("a mistake that was undone and played over is still a moment", async ({ player }) => {
  await player.open(EASY);
  const cell = player.blanks[5];
  await player.enter(cell, player.wrongDigit(cell));
  await player.button("Undo").click();
  await player.win();
  await review(player);
  await row(player, new RegExp(`^Wrong ${player.wrongDigit(cell)} in`)).click();
  await expect(player.dialog.getByText(`Why not ${player.wrongDigit(cell)}?`)).toBeVisible();
});

test("a lost game shows its wrong digits, and what was there without them", async ({ player }) => {
  await player.open(EASY);
  await player.lose();
  await review(player);
  await slider(player).press("End");
  await expect(picture(player).locator(".wrong")).toHaveCount(3);
  await row(player, /^Wrong/).last().click();
  await expect(slider(player)).toHaveValue("2");
  await expect(player.dialog.getByText(/^Why not/)).toBeVisible();
  await expect(picture(player).locator(".wrong")).toHaveCount(0);
});

test("a game with no times, or damaged ones, replays and says so", async ({ player }) => {
  await player.open(EASY);
  await player.lose();
  await reopen(player, (game) => Object.assign(game, { moves: game.moves.replace(/\d+:/g, "x:"), slips: [] }), "#/review");
  await expect(player.dialog.getByText("moves have no times")).toBeVisible();
  await expect(row(player, /^Wrong.*Move \d$/)).toHaveCount(3);
  await expect(slider(player)).toHaveAttribute("aria-valuetext", /^Move 0 of 3/);
});

test("a game of 10,000 moves can be crossed", async ({ player }) => {
  await player.open(EASY);
  await player.win();
  const notes = `0:${((1 << 11) | player.blanks[0]).toString(16)} `.repeat(10_000);
  await reopen(player, (game) => Object.assign(game, { moves: notes + game.moves, done: 10_000 + game.done }), "#/review");
  await slider(player).press("End");
  await expect(slider(player)).toHaveAttribute("aria-valuetext", /Move 10,?051 of 10,?051/);
});

test("Steps is shut under the house rules, and on a full board leads to Review", async ({ player, page }) => {
  await player.open(EASY);
  await page.goto(`${player.site.url}#/steps`);
  await expect(page).not.toHaveURL(/steps/);
  await player.flip("Expert tools");
  await player.win();
  await page.goto(`${player.site.url}#/steps`);
  await expect(player.dialog.getByText("The board is full")).toBeVisible();
  await player.button("Review", player.dialog).click();
  await player.button("Every step").click();
  await listed(player);
  await row(player, /^Hidden Single/).click();
  await row(player, /^Row \d column \d is/).first().click();
  await expect(picture(player).locator(".cell.found")).toHaveCount(1);
  await expect(player.button("Apply")).toHaveCount(0);
  await slider(player).press("End");
  await expect(player.dialog.getByText("no step is left")).toBeVisible();
  await expect(picture(player).locator(".cell.found")).toHaveCount(0);
});

test("where nothing else applies there is one nested chain, whose cases open", async ({ player }) => {
  await player.open(NESTED);
  await player.lose();
  await player.page.goto(`${player.site.url}#/steps`);
  await expect(player.dialog.getByText("without its wrong digits")).toBeVisible();
  await listed(player);
  await row(player, /^Nested Forcing Chain/).click();
  await row(player, /^Remove/).click();
  await row(player, /^Case 1:/).click();
  await player.button("Outer case").click();
  await expect(row(player, /^Case 1:/)).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a stall leads to practice, and Back to the same moment", async ({ player, page }) => {
    await player.open(EASY);
    await player.win();
    await reopen(player, stallOnce, "#/review");
    const stall = row(player, /^1 min 35 s without a right digit 0:50$/);
    await stall.tap();
    await expect(slider(player)).toHaveValue("10");
    await row(player, /^Practise/).tap();
    await expect(page).toHaveURL(/\/practice$/);
    await page.goBack();
    await expect(stall).toHaveAttribute("aria-expanded", "true");
    await expect(slider(player)).toHaveValue("10");
    await expect(picture(player).locator(".cell.found")).toHaveCount(1);
  });

  test("the picture keeps its place while the steps scroll, and one can be applied", async ({ player, page }) => {
    await player.open(EASY);
    await player.enter(player.blanks[0]);
    await reopen(player, (game) => (game.rules = "relaxed"), "#/steps");
    await listed(player);
    const before = await picture(player).boundingBox();
    await player.dialog.locator(".technique > button").last().tap();
    await player.dialog.locator(".step > button").last().tap();
    await expect(picture(player).locator(".note.struck, .cell.found").first()).toBeInViewport();
    expect(await picture(player).boundingBox()).toEqual(before);
    await player.button("Apply").tap();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator(".message p")).toContainText("struck from your notes");
  });
});

test("a mistake says why it was wrong, and the walkthrough is the other tab, of a past game too", async ({ player, page }) => {
  await player.open();
  const [cell] = player.blanks;
  const inRow = [...player.givens.slice(cell - (cell % 9))].find((digit) => digit !== ".");
  await player.enter(cell, inRow);
  await player.win();
  await player.newGame("Hard");
  await player.fromMenu("My puzzles");
  await player.button("Review").click();
  await player.dialog.getByRole("button", { name: /^Wrong/ }).click();
  await expect(player.dialog).toContainText(new RegExp(`Why not ${inRow}\\?.*This row already has`));
  await player.dialog.getByRole("tab", { name: "My game" }).press("ArrowRight");
  await expect(page).toHaveURL(/#\/walkthrough\/\w+$/);
  await page.reload();
  await expect(player.dialog.getByRole("tab", { name: "Walkthrough" })).toHaveAttribute("aria-selected", "true");
  await expect(player.dialog).toContainText(/Single|Full House/);
  await page.goBack();
  await expect(player.dialog).toContainText("Collections");
});
