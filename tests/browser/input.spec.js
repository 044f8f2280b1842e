import { expect, test } from "./support/fixtures.js";
import { generate, rowOf } from "./support/sudoku.js";

test.beforeEach(({ player }) => player.open(generate("hard")));

const blanksInRow = (player, row) => player.blanks.filter((cell) => rowOf(cell) === row);

test("a drag selects, and a digit then notes in one undo step at no cost", async ({ player, page }) => {
  const [from, to] = [await player.centre(player.cell(0)), await player.centre(player.cell(8))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect(player.announcement).toHaveText("9 cells selected.");
  await page.keyboard.press("5");
  for (const cell of blanksInRow(player, 0)) await player.expectCell(cell, "empty, notes 5");
  await expect(page.getByText("Mistakes 0/3")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveCount(0);
});

test("WASD, Home, End, Shift+arrows, Ctrl+click and Esc shape the selection", async ({ player, page }) => {
  await player.cell(40).click();
  const steps = [["w", [31]], ["a", [30]], ["s", [39]], ["d", [40]], ["End", [44]], ["Home", [36]], ["Control+End", [80]],
    ["Shift+ArrowUp", [71, 80]], ["Shift+ArrowLeft", [70, 71, 80]], ["Escape", [70]], ["Escape", []]];
  for (const [key, cells] of steps) {
    await page.keyboard.press(key);
    await expect.poll(() => player.selected(), key).toEqual(cells);
  }
  for (const cell of [3, 20, 50, 20]) await player.cell(cell).click({ modifiers: ["Control"] });
  await expect.poll(() => player.selected()).toEqual([3, 50]);
});

test("digit first arms a key, writes on a tap, erases on a second and spares givens", async ({ player, page }) => {
  await player.flip("Digit first");
  const [cell] = player.blanks;
  const digit = player.solution[cell];
  await player.cell(cell).click();
  await page.keyboard.press(digit);
  await expect(player.button(digit)).toHaveAttribute("aria-pressed", "true");
  await player.expectCell(cell, "empty");
  await player.cell(player.givens.search(/\d/)).click();
  await player.cell(cell).click();
  await player.expectCell(cell, digit);
  await page.keyboard.press("Space");
  await player.expectCell(cell, "empty");
  await player.button("Notes").click();
  await player.cell(cell).click();
  await player.expectCell(cell, `empty, notes ${digit}`);
});

test("no keyboard turns an intended note into a digit", async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  const send = (type, key, code, modifiers = 0, timestamp = undefined) => session.send("Input.dispatchKeyEvent", { type, key, code, modifiers, timestamp });
  const SHIFT = 8;
  const [cell] = player.blanks;
  await player.cell(cell).click();
  await send("keyDown", "!", "Digit1", SHIFT);
  // AZERTY, and then the numpad on a Mac.
  await send("keyDown", "2", "Digit2", SHIFT);
  await send("keyDown", "3", "Numpad3", SHIFT);
  // Windows hides Shift from the numpad: it fakes a release, and NumLock is on while the key is no digit.
  const instant = Date.now() / 1000;
  await send("keyUp", "Shift", "ShiftLeft", 0, instant);
  await send("keyDown", "ArrowLeft", "Numpad4", 0, instant);
  await player.settle();
  await player.cell(cell).evaluate((cell) => {
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Clear", code: "Numpad5", modifierNumLock: true, bubbles: true }));
  });
  await page.keyboard.press("n");
  await send("keyDown", "ArrowRight", "Numpad6");
  await send("keyDown", "è", "Digit7");
  await player.expectCell(cell, "empty, notes 1 2 3 4 5 6 7");

  await page.keyboard.press("n");
  await send("keyDown", "Unidentified", `Numpad${player.solution[cell]}`);
  await player.expectCell(cell, player.solution[cell]);
});

test("browser shortcuts are left alone", async ({ player, page }) => {
  await player.cell(player.blanks[0]).click();
  const taken = await page.evaluate(() => {
    const keys = [..."123plrfdwsnthk"].map((key) => ({ key, code: /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}` }));
    const presses = ["ctrlKey", "metaKey", "altKey"].flatMap((modifier) => keys.map((key) => ({ ...key, [modifier]: true })));
    presses.push({ key: "F5" }, { key: "Tab" }, { key: "ArrowLeft", altKey: true });
    return presses.filter((press) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true })));
  });
  expect(taken).toEqual([]);
});

test("candidates are filled at once or kept, and the chosen digit is lit in them", async ({ player, page }) => {
  await page.keyboard.press("f");
  const filled = await player.names();
  for (const cell of player.blanks) expect(filled[cell].split("notes")[1]).toContain(player.solution[cell]);
  const given = player.givens.search(/\d/);
  await player.cell(given).click();
  await expect(page.locator(".note.lit")).toHaveCount(filled.filter((name) => name.split("notes")[1]?.includes(player.givens[given])).length);

  await player.flip("Keep notes");
  await player.enter(player.blanks[0]);
  await page.keyboard.press("Backspace");
  await expect.poll(() => player.names()).toEqual(filled);
  await player.newGame("Medium");
  await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveCount(player.blanks.length);
});

test("Z, X, C, V and T choose what a digit writes, once that is turned on", async ({ player, page }) => {
  const [cell] = player.blanks;
  await player.cell(cell).click();
  await page.keyboard.type("v");
  await expect(player.button("Colour")).toHaveCount(0);
  await player.flip("Expert tools");
  await player.cell(cell).click();
  await page.keyboard.type("x12c34v2t3");
  await player.expectCell(cell, "empty, notes 1 2, centre 3 4, 3 in orange, blue cell");
  await page.keyboard.type(`z${player.solution[cell]}`);
  await player.expectCell(cell, `${player.solution[cell]}, blue cell`);
});

test("notes mode changes both keypad and cursor, and a right click writes a note", async ({ player }) => {
  const [cell] = player.blanks;
  await player.cell(cell).click();
  const styles = () => Promise.all([
    player.button(5).evaluate((key) => getComputedStyle(key).borderStyle),
    player.cell(cell).evaluate((cell) => getComputedStyle(cell).outlineStyle),
  ]);
  await player.button(5).click({ button: "right" });
  await player.expectCell(cell, "empty, notes 5");
  expect(await styles()).toEqual(["solid", "solid"]);
  await player.button("Notes").click();
  await expect.poll(styles).toEqual(["dashed", "dashed"]);
});

test("Russian keys write a note of 7 and list the keys, and AZERTY moves with Z Q S D", async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  const press = (key, code, modifiers = 0) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  await player.cell(40).click();
  for (const [key, code, cell] of [["z", "KeyW", 31], ["q", "KeyA", 30], ["s", "KeyS", 39], ["d", "KeyD", 40], ["w", "KeyZ", 40], ["a", "KeyQ", 40]]) {
    await press(key, code);
    expect(await player.selected(), key).toEqual([cell]);
  }
  await page.evaluate(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await player.cell(player.blanks[0]).click();
  await press("?", "Digit7", 8);
  await player.expectCell(player.blanks[0], "empty, notes 7");
  await press(",", "Slash", 8);
  await expect(player.dialog).toContainText("Cmd+Z");
});

test("after a dialog that the mouse has opened, Space and Enter belong to the board", async ({ player, page }) => {
  await player.newGame("Medium");
  await player.button("Menu").click();
  await player.close();
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  await player.settle();
  await expect(player.dialog).toBeHidden();
});

test("after Start by keyboard the focus is on the board", async ({ player }) => {
  await player.button("New game").press("Enter");
  await player.button("Start").press("Enter");
  await expect(player.cell(0)).toBeFocused();
  await player.newGame("Medium");
  await player.settle();
  expect(await player.selected()).toEqual([]);
});
