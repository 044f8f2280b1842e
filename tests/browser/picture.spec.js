import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, expect, test } from "./support/fixtures.js";
import { CORNERS, choosePicture, drawPuzzle, expectRead, openEnter, png } from "./support/pictures.js";
import { ROOT, gate } from "./support/server.js";
import { blanks, generate, ninefold } from "./support/sudoku.js";

const [GIVENS, OTHER] = [generate("medium"), generate("hard", 2)];
const EMPTY = ".".repeat(81);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(async ({ player, site }) => {
  site.headers = { "content-security-policy": readFileSync(join(ROOT, "docs/deploying.md"), "utf8").match(/Content-Security-Policy: (.+)/)[1] };
  await player.open();
});

const screen = (name) => join("tests/fixtures/screens", name);
const straightened = (player) => player.dialog.getByRole("img", { name: "Your picture, straightened" });
const corner = (player, index) => player.dialog.getByRole("slider", { name: `Corner ${index + 1}` });
const problem = (player) => player.dialog.locator(".problem:not(:empty)");

function copy(page, { buffer }) {
  return page.evaluate(
    (bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([Uint8Array.from(bytes)], { type: "image/png" }) })]),
    [...buffer],
  );
}

function saved({ name, buffer }) {
  const path = test.info().outputPath(name);
  writeFileSync(path, buffer);
  return path;
}

/** As from the system's file manager. */
async function drop(page, file) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [saved(file)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 640, y: 400, data });
}

/** Keeps the reader's module on the server until the function that this gives is called. */
function holdScanner(site) {
  const { promise, resolve } = gate();
  site.alter = async (name, body) => (name.endsWith("scanner_bg.wasm") && (await promise), body);
  return resolve;
}

async function scanners(page) {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => "")));
  return names.filter((name) => name === "scanner").length;
}

/** Where the drawn grid's corners are on the screen. */
async function targets(player) {
  const { x, y, width, height } = await player.dialog.locator(".corners").boundingBox();
  return CORNERS.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
}

async function chooseWithoutLines(player) {
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(player.page, GIVENS, { hasLines: false }));
  await expect(player.dialog.getByText("No grid was found in this picture.")).toBeFocused();
}

test("a chosen photo is read and shown beside the board, and nothing of it outlasts the screen", async ({ player, page, site }) => {
  await openEnter(player);
  await expect(player.dialog.getByLabel("Take a photo")).toBeHidden();
  const file = await drawPuzzle(page, GIVENS, { mimeType: "image/jpeg", width: 4000 });
  expect(site.requests.filter((name) => name.includes("scanner"))).toEqual([]);
  const methods = new Set();
  page.context().on("request", (request) => methods.add(request.method()));
  await choosePicture(player, file);
  await expectRead(player, GIVENS);

  const [picture, board] = await Promise.all([straightened(player).boundingBox(), player.dialog.getByRole("grid").boundingBox()]);
  expect(picture.x + picture.width).toBeLessThan(board.x);
  const inked = await straightened(player).locator("canvas").evaluate((canvas) => {
    const cell = canvas.width / 9;
    const middle = (index) => canvas.getContext("2d").getImageData(((index % 9) + 0.25) * cell, (Math.floor(index / 9) + 0.25) * cell, cell / 2, cell / 2);
    return Array.from({ length: 81 }, (_, index) => middle(index).data.some((value) => value < 100));
  });
  expect(inked).toEqual([...GIVENS].map((digit) => digit !== "."));
  await straightened(player).click({ position: { x: picture.width * (7.5 / 9), y: picture.height * (2.5 / 9) } });
  await expect(player.dialog.getByRole("gridcell", { selected: true })).toHaveAccessibleName(/^Row 3, column 8/);

  expect(await scanners(page)).toBe(1);
  await player.close();
  await expect.poll(() => scanners(page)).toBe(0);
  expect([...methods]).toEqual(["GET"]);
  expect(JSON.stringify(await player.storage()).length).toBeLessThan(10_000);
  await openEnter(player);
  await player.button("Go on with this puzzle").click();
  await expectRead(player, GIVENS);
  await expect(straightened(player)).toBeHidden();
});

test("a picture that is dropped on the screen replaces the last, and Undo brings back that board without it", async ({ player, page }) => {
  await openEnter(player);
  await expect(player.dialog.getByLabel("Choose a file")).toBeAttached();
  await drop(page, await drawPuzzle(page, GIVENS));
  await expectRead(player, GIVENS);
  await drop(page, await drawPuzzle(page, OTHER));
  await expectRead(player, OTHER);
  await expect(straightened(player)).toBeVisible();
  await expect.poll(() => scanners(page)).toBe(1);
  await player.button("Undo", player.dialog).click();
  await expectRead(player, GIVENS);
  await expect(straightened(player)).toBeHidden();
});

test("the Paste button takes a picture or a text, and says when there is neither", async ({ player, page, context }) => {
  await openEnter(player);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await player.button("Paste").click();
  await expect(problem(player)).toContainText("no picture or text to paste");
  await copy(page, await drawPuzzle(page, GIVENS));
  await player.button("Paste").press("Enter");
  await expectRead(player, GIVENS);
  await page.goBack();
  await page.evaluate((text) => navigator.clipboard.writeText(text), OTHER);
  await player.button("Paste").press("Enter");
  await expectRead(player, OTHER);
  await expect(straightened(player)).toBeHidden();

  await page.goBack();
  await context.clearPermissions();
  await context.grantPermissions([]);
  await player.button("Paste").press("Enter");
  await expect(problem(player)).toContainText("did not allow pasting");
});

test("a picture that is pasted on the game or in the text box is read", async ({ player, page }) => {
  await copy(page, await drawPuzzle(page, GIVENS));
  await player.cell(0).click();
  await page.keyboard.press("Control+v");
  await expectRead(player, GIVENS);
  await page.goBack();
  await copy(page, await drawPuzzle(page, OTHER));
  await player.dialog.getByRole("textbox").press("Control+v");
  await expectRead(player, OTHER);
});

test("a picture that is chosen, dropped or pasted leaves the text in the box alone", async ({ player, page }) => {
  const file = await drawPuzzle(page, GIVENS);
  await copy(page, file);
  await player.fromMenu("Enter a puzzle");
  await player.dialog.getByRole("textbox").fill("53..7");
  const ways = [() => player.dialog.getByLabel("Choose a file").setInputFiles(file), () => drop(page, file), () => page.keyboard.press("Control+v")];
  for (const bring of ways) {
    await bring();
    await expect(straightened(player)).toBeVisible();
    await expectRead(player, GIVENS);
    await page.goBack();
    await expect(player.dialog.getByRole("textbox")).toHaveValue("53..7");
  }
});

test("the browser converts a WebP", async ({ player, page }) => {
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(page, GIVENS, { mimeType: "image/webp", width: 3000 }));
  await expectRead(player, GIVENS);
});

test("a photo of 108 megapixels is read", async ({ player, page }) => {
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(page, GIVENS, { mimeType: "image/jpeg", width: 12_000 }));
  await expectRead(player, GIVENS);
});

test("a page of four grids offers each by its number, and again after one is read", async ({ player }) => {
  const file = screen("four-grids.jpg");
  await openEnter(player);
  await choosePicture(player, file);
  await expect(player.dialog.getByText("This picture has several grids.")).toBeFocused();
  await player.button("Grid 3").click();
  await expectRead(player, ninefold(`scan ${file} --grid 3`));
  await player.button("Choose another grid").click();
  await player.button("Grid 2").press("Enter");
  await expectRead(player, ninefold(`scan ${file} --grid 2`));
});

test("layers that are in doubt are said to be, and can be swapped", async ({ player }) => {
  const file = screen("layers-in-doubt.png");
  const { givens, entries } = JSON.parse(ninefold(`scan --json ${file}`));
  await openEnter(player);
  await choosePicture(player, file);
  const doubt = player.dialog.getByText("It is not clear which digits are printed");
  await expect(doubt).toBeVisible();
  await player.page.reload();
  await expect(doubt).toBeVisible();
  await player.button("Swap printed and mine").click();
  await expectRead(player, entries, givens);
});

test("a pictured killer is typed in from its cages", async ({ player }) => {
  await openEnter(player);
  await choosePicture(player, screen("killer.jpg"));
  await expect(player.dialog.getByText("killer Sudoku")).toBeFocused();
  await player.button("Type it in").click();
  await expect(player.dialog.getByRole("radio", { name: "Cages" })).toBeChecked();
  await player.dialog.getByRole("gridcell").first().press("7");
  await player.page.goBack();
  await player.button("Type it in").click();
  await expect(player.dialog.getByRole("gridcell").first()).toHaveAccessibleName(/7/);
});

test("what cannot be read is named, and a small board is read with its picture beside it", async ({ player }) => {
  await openEnter(player);
  for (const [name, message] of [["killer.jpg", "killer Sudoku"], ["16x16.jpg", "16×16"], ["cut-off.jpg", "Take another picture"]]) {
    await choosePicture(player, screen(name));
    await expect(player.dialog.getByText(message)).toBeFocused();
    await player.page.goBack();
  }
  await choosePicture(player, screen("6x6.jpg"));
  await expect(player.dialog.getByRole("gridcell")).toHaveCount(36);
  const { width } = await straightened(player).boundingBox();
  await straightened(player).click({ position: { x: width * (5.5 / 6), y: width * (3.5 / 6) } });
  await expect(player.dialog.getByRole("gridcell", { selected: true })).toHaveAccessibleName(/^Row 4, column 6/);
});

test("a screenshot's candidates come into the game, where a nudge takes them up", async ({ player }) => {
  const file = screen("small-digits-all-notes.jpg");
  const { notes } = JSON.parse(ninefold(`scan --json ${file}`));
  await openEnter(player);
  await choosePicture(player, file);
  await player.button("Nudge me").click();
  await expect(player.dialog).toBeHidden();
  const cell = notes.findIndex(Boolean);
  await expect(player.cell(cell)).toHaveAccessibleName(new RegExp(`empty, \\w+ ${[...notes[cell]].join(" ")}`));
});

test("each bad file gets its own message, and the board keeps its puzzle and its picture", async ({ player, page }) => {
  const good = await drawPuzzle(page, GIVENS);
  const jpeg = await drawPuzzle(page, OTHER, { mimeType: "image/jpeg" });
  const vast = Buffer.from(jpeg.buffer);
  // The frame's header holds the height and the width.
  const frame = vast.indexOf(Buffer.of(0xff, 0xc0));
  for (const at of [5, 7]) vast.writeUInt16BE(20_000, frame + at);
  const heavy = saved(jpeg);
  truncateSync(heavy, 121_000_000);
  await openEnter(player);
  await choosePicture(player, good);
  await expectRead(player, GIVENS);
  await page.goBack();
  const refusals = [
    [png(good.buffer.subarray(0, 2000)), "The picture is damaged or cut short."],
    [png(Buffer.from("no picture")), "not a picture that this browser can open"],
    [{ ...jpeg, buffer: vast }, /more than \d+ megapixels/],
    [png(Buffer.of()), "not a picture that this browser can open"],
    [heavy, /larger than \d+ MB/],
  ];
  for (const [file, message] of refusals) {
    await choosePicture(player, file);
    await expect(problem(player)).toContainText(message);
  }
  await player.button("Go on with this puzzle").click();
  await expectRead(player, GIVENS);
  await expect(straightened(player)).toBeVisible();
});

test("reading is announced, and Cancel, typing or another step ends it for good", async ({ player, page, site }) => {
  const release = holdScanner(site);
  const file = await drawPuzzle(page, GIVENS);
  await openEnter(player);
  const endings = [() => player.button("Cancel").click(), () => player.dialog.getByRole("textbox").press("1"), () => page.goBack()];
  for (const end of endings) {
    await choosePicture(player, file);
    await expect(player.dialog.getByRole("progressbar", { name: "Reading the picture…" })).toBeVisible();
    await expect(player.dialog.getByRole("status").filter({ hasText: "Reading the picture…" })).toHaveCount(1);
    await expect.poll(() => scanners(page)).toBe(1);
    await end();
    await expect(player.dialog.getByRole("progressbar")).toBeHidden();
    await expect.poll(() => scanners(page)).toBe(0);
  }
  await player.button("Enter a puzzle").click();
  await player.button("Type it in").click();
  await expect(player.dialog.getByRole("gridcell").first()).toBeFocused();
  await page.keyboard.type("7");
  release();
  await expectRead(player, `7${EMPTY.slice(1)}`);
});

test("a second picture replaces one that is still being read", async ({ player, page, site }) => {
  const release = holdScanner(site);
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(page, GIVENS));
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
  await drop(page, await drawPuzzle(page, OTHER));
  release();
  await expectRead(player, OTHER);
  await player.button("Undo", player.dialog).click();
  await expectRead(player, EMPTY);
});

test("where no grid is found, its corners are dragged with the mouse", async ({ player, page }) => {
  await chooseWithoutLines(player);
  const drag = async (index, { x, y }) => {
    const from = await player.centre(corner(player, index));
    await page.mouse.move(from.x + 8, from.y - 8);
    await page.mouse.down();
    await page.mouse.move(x + 8, y - 8, { steps: 3 });
    await page.mouse.up();
  };
  const places = await targets(player);
  await drag(0, { x: places[1].x + 40, y: places[1].y + 150 });
  await player.button("Read the grid").click();
  await expect(problem(player)).toContainText("Those corners make no grid");
  for (const [index, place] of places.entries()) await drag(index, place);
  await player.button("Read the grid").click();
  await expectRead(player, GIVENS);
});

test("corners move by keyboard, stop at the picture's edge, and can be adjusted after a reading", async ({ player, page }) => {
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(page, GIVENS));
  await player.button("Adjust corners").click();
  await expect(corner(player, 0)).toHaveAttribute("aria-valuetext", /^2[45]% across, (9|10)% down$/);
  await expect(player.dialog).not.toContainText("No grid was found");
  await expect(player.dialog.getByText("Drag the four dots")).toBeFocused();
  await page.keyboard.press("Tab");
  const press = async (key, times) => {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  };
  await press("Shift+ArrowLeft", 7);
  await press("Shift+ArrowUp", 3);
  await expect(corner(player, 0)).toHaveAttribute("aria-valuetext", "0% across, 0% down");
  await expect(player.dialog.locator(".loupe")).toBeVisible();
  await press("Shift+ArrowRight", 5);
  await press("ArrowDown", 20);
  await expect(corner(player, 0)).toHaveAttribute("aria-valuetext", "25% across, 10% down");
  await player.button("Read the grid").press("Enter");
  await expectRead(player, GIVENS);

  await player.button("Adjust corners").click();
  await expect(page).toHaveURL(/#\/enter\/corners$/);
  await page.reload();
  await expect(page).toHaveURL(/#\/enter$/);
  await expect(player.button("Go on with this puzzle")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the camera's photo is read, and the selected cell's row of it lies over the board", async ({ player, page }) => {
    await openEnter(player);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.dialog.getByLabel("Take a photo").tap()]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    await chooser.setFiles(await drawPuzzle(page, GIVENS, { mimeType: "image/jpeg" }));
    await expectRead(player, GIVENS);
    const index = blanks(GIVENS).at(-1);
    const cell = player.dialog.getByRole("gridcell").nth(index);
    await cell.tap();
    const row = player.dialog.locator(".pictured-row");
    await expect(row).toBeInViewport({ ratio: 1 });
    const [picture, middle, below] = await Promise.all([row.locator("canvas").boundingBox(), player.centre(row), player.centre(cell)]);
    const pictured = (offset) => Math.floor((offset / picture.width) * 9);
    expect(pictured(middle.y - picture.y) * 9 + pictured(below.x - picture.x)).toBe(index);
  });

  test("a finger drags a corner, with a magnifier clear of it, and a tap brings the nearest one over", async ({ player, page }) => {
    await chooseWithoutLines(player);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    const loupe = player.dialog.locator(".loupe");
    const places = await targets(player);
    for (const [index, place] of places.entries()) {
      await touch("Start", await player.centre(corner(player, index)));
      await touch("Move", { x: 195, y: place.y });
      await touch("Move", place);
      await expect.poll(async () => Math.abs((await player.centre(corner(player, index))).x - place.x)).toBeLessThan(2);
      expect(Math.abs((await player.centre(loupe)).x - place.x)).toBeGreaterThan(100);
      await touch("End");
      await expect(loupe).toBeHidden();
    }
    await page.touchscreen.tap(places[0].x - 50, places[0].y);
    await expect(corner(player, 0)).toHaveAttribute("aria-valuetext", /^(9|10)% across/);
    await page.touchscreen.tap(places[0].x, places[0].y);
    await player.button("Read the grid").tap();
    await expectRead(player, GIVENS);
  });
});
