import { PHONE, expect, test } from "./support/fixtures.js";
import { generate } from "./support/sudoku.js";

test.use(PHONE);

let touch;
test.beforeEach(async ({ player, page }) => {
  await page.clock.install();
  await player.open(generate("hard"));
  const session = await page.context().newCDPSession(page);
  touch = (type, ...points) => session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints: points.map((point, id) => ({ ...point, id })) });
});

test("a long press writes a note and nothing else, and a tap a digit", async ({ player, page }) => {
  const [cell] = player.blanks;
  const key = player.button(player.solution[cell]);
  await player.cell(cell).tap();
  await touch("Start", await player.centre(key));
  await player.expectCell(cell, `empty, notes ${player.solution[cell]}`);
  await page.clock.runFor(800);
  await touch("End");
  await player.settle();
  await player.expectCell(cell, `empty, notes ${player.solution[cell]}`);
  await key.tap();
  await player.expectCell(cell, player.solution[cell]);
});

test("with a digit armed, neither a drag nor a pinch enters it", async ({ player }) => {
  await player.flip("Digit first");
  const [cell] = player.blanks;
  await player.button(player.wrongDigit(cell)).tap();
  const [start, below, far] = await Promise.all([cell, cell + 18, 70].map((index) => player.centre(player.cell(index))));
  await touch("Start", start);
  await touch("Move", below);
  await touch("End");
  await expect.poll(() => player.selected()).toEqual([cell, cell + 9, cell + 18]);

  await touch("Start", start);
  await touch("Start", start, far);
  await touch("End");
  await player.settle();
  expect(await player.readBoard()).toBe(player.givens);
  await player.cell(cell).tap();
  await player.expectCell(cell, `${player.wrongDigit(cell)}, wrong`);
});

test("a double tap neither zooms nor selects text", async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  for (const target of [player.cell(player.givens.search(/\d/)), player.button("Notes")]) {
    await session.send("Input.synthesizeTapGesture", { ...(await player.centre(target)), tapCount: 2, gestureSourceType: "touch" });
  }
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, ""]);
});

for (const [width, height] of [[360, 640], [390, 844], [844, 390]]) {
  test(`at ${width}×${height} everything fits, with every option on`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.flip("Relaxed", "Hide errors", "Expert tools", "Left-handed");
    for (const name of ["Check", "Rewind", "Pause", "Hint", "9", "Erase", "Tint"]) await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    const [erase, nine] = await Promise.all(["Erase", "9"].map((name) => player.button(name).boundingBox()));
    expect(erase.x).toBeLessThan(nine.x);
    expect(Math.min(nine.width, nine.height)).toBeGreaterThanOrEqual(44);
    await player.win();
    await expect(player.button("Next puzzle")).toBeInViewport({ ratio: 1 });
  });
}

test("digit first lets go of a digit once all nine are placed", async ({ player }) => {
  await player.flip("Digit first");
  await player.button(1).tap();
  for (const cell of player.blanks.filter((cell) => player.solution[cell] === "1")) await player.cell(cell).tap();
  await expect(player.button(1)).toHaveAttribute("aria-pressed", "false");
});
