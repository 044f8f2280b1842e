import { PHONE, expect, test } from "./support/fixtures.js";
import { arePeers, generate } from "./support/sudoku.js";

test("a first visit opens an Easy puzzle, and a win is a record", async ({ player, page }) => {
  await player.open();
  await expect(page.getByRole("row")).toHaveCount(9);
  await expect(page.getByText("Easy 1", { exact: true })).toBeVisible();
  expect(player.blanks.length).toBeGreaterThanOrEqual(36);
  expect(player.blanks.length).toBeLessThanOrEqual(45);
  await player.enter(player.blanks[0], player.wrongDigit(player.blanks[0]));
  await player.win();
  await expect(page.getByRole("region", { name: "Solved" })).toContainText(/Time\d:\d\d.*A new record.*1 mistake · 0 hints/);
  await player.button("New game").click();
  await expect(player.dialog.getByRole("radio", { name: /^Easy.*best \d:\d\d/ })).toBeVisible();
});

test("three mistakes end the run, and a restart resets it but sets no record", async ({ player, page }) => {
  await player.open();
  await page.keyboard.press("h");
  await expect(player.button("Hint")).toHaveAccessibleDescription("4 left");
  await player.lose();
  const lost = await player.readBoard();
  await page.keyboard.press("Control+z");
  expect(await player.readBoard()).toBe(lost);

  await player.button("Restart").click();
  await expect(page.getByText("Mistakes 0/3")).toBeVisible();
  await expect(player.button("Hint")).toHaveAccessibleDescription("5 left");
  expect(await player.readBoard()).toBe(player.givens);
  await player.win();
  await expect(page.getByText("No best time: this was not the first attempt.")).toBeVisible();
});

test("a mistake is marked, and charged once through a held key, undo and redo", async ({ player, page }) => {
  await player.open(generate("easy"));
  const cell = player.blanks[0];
  const clashing = [...player.givens].findIndex((digit, other) => digit !== "." && arePeers(cell, other));
  const digit = player.givens[clashing];
  await player.cell(cell).click();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(digit);
  await page.keyboard.up(digit);
  await player.expectCell(cell, `${digit}, wrong`);
  await expect(player.cell(clashing)).toHaveClass(/clash/);
  await page.keyboard.press("Control+z");
  await player.expectCell(cell, "empty");
  await expect(page.getByText("Mistakes 1/3")).toBeVisible();
  await page.keyboard.press("Control+Shift+z");
  await player.expectCell(cell, `${digit}, wrong`);
  await expect(page.getByText("Mistakes 1/3")).toBeVisible();
});

test("a correct digit clears its peers' notes in one step, and a wrong one clears none", async ({ player, page }) => {
  await player.open(generate("medium"));
  const cell = player.blanks[0];
  const [right, wrong] = [player.solution[cell], player.wrongDigit(cell)];
  const both = `empty, notes ${[right, wrong].sort().join(" ")}`;
  const peer = player.blanks.find((other) => arePeers(cell, other));
  const stranger = player.blanks.find((other) => other !== cell && !arePeers(cell, other));
  for (const noted of [cell, peer, stranger]) await player.note(noted, right + wrong);

  await player.enter(cell, wrong);
  await page.keyboard.press("Backspace");
  for (const noted of [cell, peer]) await player.expectCell(noted, both);
  await player.enter(cell, right);
  await player.expectCell(peer, `empty, notes ${wrong}`);
  await player.expectCell(stranger, both);
  await player.button("Undo").click();
  for (const noted of [cell, peer]) await player.expectCell(noted, both);
});

test("givens are locked; the selection lights its peers and its digit", async ({ player, page }) => {
  await player.open(generate("easy"));
  const given = player.givens.search(/\d/);
  const digit = player.givens[given];
  await player.enter(given, player.wrongDigit(given));
  await page.keyboard.press("Delete");
  await player.expectCell(given, `${digit}, given`);
  const count = player.givens.split(digit).length - 1;
  const bands = await Promise.all((await page.locator(".peers .band").all()).map((band) => band.boundingBox()));
  const centres = await Promise.all((await player.cells.all()).map((cell) => player.centre(cell)));
  const isLit = ({ x, y }) => bands.some((band) => x > band.x && x < band.x + band.width && y > band.y && y < band.y + band.height);
  expect(centres.map(isLit)).toEqual(centres.map((_, cell) => cell === given || arePeers(cell, given)));
  await expect(page.locator(".cell.same")).toHaveCount(count);
  await expect(player.button(digit)).toHaveAccessibleDescription(`${9 - count} left`);
});

test("arrows move and the numpad writes", async ({ player, page }) => {
  await player.open(generate("expert"));
  const cell = player.blanks.find((blank) => blank > 10);
  await player.cell(0).click();
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  for (let column = 0; column < cell % 9; column++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(player.cell(cell)).toBeFocused();
  const session = await page.context().newCDPSession(page);
  const key = player.solution[cell];
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: `Numpad${key}`, isKeypad: true });
  await player.expectCell(cell, key);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is won by touch; a linked puzzle sets no record", async ({ player, page }) => {
    await player.open(generate("easy"));
    for (const cell of player.blanks) {
      await player.cell(cell).tap();
      await player.button(player.solution[cell]).tap();
    }
    await expect(page.getByText("No best time: the puzzle came from elsewhere.")).toBeVisible();
  });
});

for (const [width, height] of [[360, 640], [390, 844], [844, 390], [1280, 800]]) {
  test(`board and keys fit ${width}×${height} without scrolling`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(size).toEqual([width, height]);
    for (const name of [1, 9, "Erase", "Hint"]) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
      const box = await player.button(name).boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  });
}
