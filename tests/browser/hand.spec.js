import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY } from "./support/sudoku.js";

const SIZES = [[320, 568], [360, 640], [390, 844], [412, 780], [844, 390], [820, 1180], [1440, 900]];

const placesOf = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round).join()));

/** The parts that stick out of the screen, or whose words stick out of them. */
const cutOff = (page) =>
  page.locator(".masthead button, .status > *, .keypad button, .workbench > *, .outcome > :not(div), .outcome button").evaluateAll((parts) =>
    parts.filter((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      const label = part.querySelector(".label")?.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight + 0.5 || label?.width > right - left + 1;
    }).map((part) => part.textContent));

for (const [width, height] of SIZES) {
  test(`the board and the keys keep their places through every state at ${width}×${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(EASY);
    const [board, all] = await Promise.all(["#board", "#board, .keypad button"].map((parts) => placesOf(page, parts)));
    const [first, second] = player.blanks;
    const states = {
      "a refusal": () => page.keyboard.press("1"),
      "a mistake": () => player.enter(first, "5"),
      "notes": () => page.keyboard.type("nf"),
      "a nudge": () => page.keyboard.press("g").then(() => page.locator("#guide").waitFor()),
      "its last page": () => page.keyboard.press("g"),
      "a hint": () => page.keyboard.press("h").then(() => player.expectCell(first, player.solution[first])),
      "a folded hint": () => player.cell(second).click(),
      "a closed hint": () => page.keyboard.press("Escape"),
      "a pause": () => page.keyboard.press("p"),
      "a resumed game": () => page.keyboard.type("pn"),
      "a dialog": () => player.button("Menu").click(),
      "a closed dialog": () => player.close(),
      "a notice": () => page.goto(`${player.site.url}#/nowhere`).then(() => page.locator(".notice").waitFor()),
    };
    for (const [state, reach] of Object.entries(states)) {
      await reach();
      expect(await placesOf(page, "#board, .keypad button"), state).toEqual(all);
    }
    await player.win();
    expect(await placesOf(page, "#board")).toEqual(board);
  });

  test(`nothing is cut off at ${width}×${height}, with every row of tools and at 200% text`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(EASY);
    await player.flip("Expert tools");
    await player.button("Steps").waitFor();
    expect(await cutOff(page)).toEqual([]);
    await page.addStyleTag({ content: "html { font-size: 200% !important }" });
    expect(await cutOff(page)).toEqual([]);
  });

  test(`a result fits beside the board at ${width}×${height} with text at 200%`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(EASY);
    await page.addStyleTag({ content: "html { font-size: 200% !important }" });
    const board = await placesOf(page, "#board");
    await player.win();
    await page.locator("#result-figures div").last().getByText(/\d:\d\d/).waitFor();
    expect(await cutOff(page)).toEqual([]);
    expect(await placesOf(page, "#board")).toEqual(board);
  });
}

test("digits and notes grow with their setting, and notes with the text size", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.open(EASY);
  await page.keyboard.press("f");
  const sizes = () => Promise.all([".digit", ".note"].map((part) => page.locator(`#board ${part}`).first().evaluate((ink) => parseFloat(getComputedStyle(ink).fontSize))));
  const [digit, note] = await sizes();
  const larger = await page.addStyleTag({ content: "html { font-size: 200% !important }" });
  expect((await sizes())[1]).toBeGreaterThan(note * 1.4);
  await larger.evaluate((style) => style.remove());
  await player.openAllSettings();
  await page.getByRole("radio", { name: "Largest" }).check();
  await player.close();
  await page.reload();
  await player.study();
  expect((await sizes()).map((size, index) => size / [digit, note][index] > 1.4)).toEqual([true, true]);
  expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(["loaded", "loaded"]);
});

test("sounds and vibration are off until chosen, and the screen is held only during play", async ({ player, page }) => {
  await page.addInitScript(() => {
    const senses = (window.senses = { tones: 0, ticks: 0, locks: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      senses.tones += 1;
      start.call(this, when);
    };
    navigator.vibrate = () => (senses.ticks += 1);
    navigator.wakeLock.request = async () => ((senses.locks += 1), { release: async () => (senses.locks -= 1) });
  });
  const senses = () => page.evaluate(() => window.senses);
  await player.open(EASY);
  await player.enter(player.blanks[0]);
  expect(await senses()).toEqual({ tones: 0, ticks: 0, locks: 1 });
  await player.flip("Sounds", "Vibration", "Finish the last");
  await player.enter(player.blanks[1]);
  await expect.poll(senses).toEqual({ tones: 1, ticks: 1, locks: 1 });
  await player.fill(2);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect.poll(async () => (await senses()).locks).toBe(0);
});

test("with a steady hand a long press is a tap, and a slide selects one cell", async ({ player, page }) => {
  await player.open(EASY);
  await player.flip("Steady hand");
  const [cell] = player.blanks;
  const [from, to] = await Promise.all([cell, cell + 27].map((index) => player.centre(player.cell(index))));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
  expect(await player.selected()).toEqual([cell]);
  await player.button(1).click({ button: "right" });
  await player.expectCell(cell, "empty, notes 1");
  await player.button(player.solution[cell]).click({ delay: 700 });
  await player.expectCell(cell, player.solution[cell]);
});
