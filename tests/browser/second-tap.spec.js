import { PHONE, expect, test } from "./support/fixtures.js";
import { generate } from "./support/sudoku.js";

const twice = (player, locator) => pressAt(player, locator, [0, 0.15]);

/** Presses at one place at each of these seconds, with time between for one press to change what is there. */
async function pressAt(player, locator, seconds) {
  const { page } = player;
  await locator.click({ trial: true });
  const place = await player.centre(locator);
  const session = await page.context().newCDPSession(page);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  // The events carry their own times, so that a slow machine still sends a double tap.
  const start = Date.now() / 1000;
  for (const [turn, second] of seconds.entries()) {
    for (const isDown of [true, false]) {
      const timestamp = start + second + (isDown ? 0 : 0.05);
      if (hasTouch) await session.send("Input.dispatchTouchEvent", { type: isDown ? "touchStart" : "touchEnd", touchPoints: isDown ? [place] : [], timestamp });
      else await session.send("Input.dispatchMouseEvent", { type: isDown ? "mousePressed" : "mouseReleased", ...place, button: "left", clickCount: turn + 1, timestamp });
    }
    await player.settle();
    await expect(page.locator(".loading")).toHaveCount(0);
  }
}

async function expectUntouched(player) {
  await expect(player.dialog).toBeHidden();
  await player.study();
  expect(await player.readBoard()).toBe(player.givens);
  await expect(player.page.getByText("Mistakes 0/3")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(async ({ player }) => {
    await player.open(generate("hard"));
    await player.cell(player.blanks[0]).tap();
  });

  for (const name of ["Cancel", "Restart"]) {
    test(`a double tap on ${name} does not reach the keypad`, async ({ player }) => {
      await player.fromMenu("Restart");
      await twice(player, player.button(name, player.dialog));
      await expectUntouched(player);
    });
  }

  test("a double tap on Start or Resume does not reach the board or the keypad", async ({ player }) => {
    await player.flip("Digit first");
    await player.button("New game").tap();
    await twice(player, player.button("Start"));
    await expectUntouched(player);
    await expect(player.page.locator(".key[aria-pressed=true]")).toHaveCount(0);
    await player.button("Pause").tap();
    await twice(player, player.button("Resume"));
    expect(await player.selected()).toEqual([0]);
  });

  test("a double tap on the last move does not reach the result, nor one on Continue relaxed the keypad", async ({ player, page }) => {
    const [first, second] = player.blanks;
    for (const cell of [first, second]) await player.enter(cell, player.wrongDigit(cell));
    await player.cell(player.blanks.slice(2).find((cell) => player.solution[cell] !== "6")).tap();
    await twice(player, player.button(6));
    await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
    const board = await player.readBoard();
    await twice(player, player.button("Continue relaxed"));
    await expect(player.announcement).toContainText("Relaxed play");
    expect(await player.readBoard()).toBe(board);
  });

  test("a control that stays takes both taps", async ({ player }) => {
    for (const cell of player.blanks.slice(0, 2)) await player.enter(cell);
    await twice(player, player.button("Undo"));
    expect(await player.readBoard()).toBe(player.givens);
  });
});

test("steady clicking on Hint gets through", async ({ player }) => {
  await player.open();
  await pressAt(player, player.button("Hint"), [0, 0.4, 0.8]);
  await expect(player.button("Hint")).toHaveAccessibleDescription("3 left");
});

test("a double click spends one hint, and neither closes Print nor cuts a search short", async ({ player }) => {
  await player.open();
  await twice(player, player.button("Hint"));
  await expect(player.button("Hint")).toHaveAccessibleDescription("4 left");
  await player.page.keyboard.press("Escape");
  await twice(player, player.button("Nudge"));
  await expect(player.page.locator("#guide-title")).toHaveText("Where to look");

  await player.fromMenu("Print");
  await twice(player, player.button("Make puzzles"));
  await expect(player.dialog).toContainText("Preview: 1 page");
  await player.close();

  await player.fromMenu("Custom");
  await player.dialog.getByRole("textbox", { name: "Clues" }).fill("17");
  await player.dialog.getByRole("combobox").selectOption({ label: "Jellyfish" });
  await twice(player, player.button("Start"));
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
});
