import { expect, test } from "./support/fixtures.js";
import { SCREENS } from "./support/screens.js";
import { spills } from "./support/spills.js";
import { generate } from "./support/sudoku.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const radio = (player, name) => player.dialog.getByRole("radio", { name: new RegExp(`^${name}`) });

async function expectSideBySide(first, second) {
  await expect(first).toBeVisible();
  await expect(second).toBeVisible();
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  expect(a.x + a.width).toBeLessThanOrEqual(b.x);
  expect(Math.max(a.y, b.y)).toBeLessThan(Math.min(a.y + a.height, b.y + b.height));
}

for (const [width, height] of [[320, 568], [844, 390], [1440, 900]]) {
  test(`at ${width}×${height} Start is in view, covers no option and never moves`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    await player.button("New game").click();
    const start = player.button("Start");
    await expect(start).toBeInViewport({ ratio: 1 });
    const place = await start.boundingBox();
    for (const name of ["Medium", "Hard", "Extreme", "Easy", "Expert", "Level 2", "Level 3", "Level 1"]) {
      const { x, y } = await player.centre(radio(player, name));
      await page.mouse.click(x, y);
      await expect(radio(player, name)).toBeChecked();
      expect(await start.boundingBox()).toEqual(place);
    }
    await player.chooseSymmetry("Full");
    await expect(player.dialog.getByText("Symmetry: Full")).toBeVisible();
    await expect(player.dialog.getByText("22–27 clues · ")).toBeVisible();
    await page.locator("#dialog-body").evaluate((body) => body.scrollTo(0, 0));
    expect(await start.boundingBox()).toEqual(place);
  });
}

test("games in a list have pictures, and say how far along they are and when they were played", async ({ player, page }) => {
  await player.open();
  const easy = player.blanks.length;
  await player.enter(player.blanks[0]);
  await player.newGame("Medium");
  for (const cell of player.blanks.slice(0, 3)) await player.enter(cell);
  await player.newGame("Hard");
  await player.lose();
  await page.clock.setFixedTime(await page.evaluate(() => new Date().setDate(new Date().getDate() + 1)));
  await player.visit("puzzles");
  const rows = player.dialog.getByRole("listitem");
  await expect(rows.filter({ hasText: "Easy" })).toContainText(new RegExp(`1 of ${easy} filled.*Played yesterday`));
  await expect(rows.filter({ hasText: "Medium" })).toContainText("3 of ");
  const pictures = rows.locator(".thumbnail");
  await expect(pictures).toHaveText(["", "", ""]);
  expect((await pictures.first().screenshot()).equals(await pictures.last().screenshot())).toBe(false);
  await expect(rows.filter({ hasText: "Medium" }).locator(".entries")).toHaveAttribute("d", /^(M[^M]+){3}$/);

  const discard = player.button("Discard").first();
  const place = await discard.boundingBox();
  await discard.click();
  expect(await player.button("Bring back").boundingBox()).toEqual(place);

  await player.visit("past-games");
  await expect(rows.filter({ hasText: "Hard" }).locator(".thumbnail")).toBeVisible();
});

test("the menu is in groups, fits a small phone, and keeps Show Solution away from Restart", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await player.button("Menu").click();
  const groups = {
    "Play and improve": ["Daily puzzles", "Learn", "Statistics", "My puzzles"],
    "This puzzle": ["Restart", "Fill in notes", "Share", "Print", "Show the rating and hardest step", "Show Solution"],
    "On this device": ["Settings", "Keys"],
  };
  await expect(player.dialog.getByRole("heading", { level: 3 })).toHaveText(Object.keys(groups));
  for (const [name, items] of Object.entries(groups)) {
    await expect(player.dialog.getByRole("group", { name }).getByRole("button")).toHaveText(items);
    for (const item of items) await expect(player.button(item, player.dialog)).toBeInViewport({ ratio: 1 });
  }
  const [restart, solution] = [await player.button("Restart").boundingBox(), await player.button("Show Solution").boundingBox()];
  expect(solution.y - restart.y - restart.height).toBeGreaterThanOrEqual(44);
});

for (const [width, height] of [[820, 1180], [1440, 900]]) {
  test(`at ${width}×${height} lessons and previews use the room`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    const { dialog } = player;
    const board = dialog.locator(".board").first();
    await player.open();
    await player.visit("learn");
    const columns = await dialog.locator(".stop").evaluateAll((stops) => stops.map((stop) => stop.getBoundingClientRect().x));
    expect(new Set(columns).size).toBe(2);
    for (const path of ["learn/rules", "learn/x-wing"]) {
      await player.visit(path);
      await expectSideBySide(dialog.locator("figcaption").first(), board);
    }
    await player.button("Practise").click();
    await expectSideBySide(board, player.button(1, dialog));

    await player.visit("enter");
    await dialog.getByRole("textbox").fill(generate("easy"));
    await expectSideBySide(board, player.button("Play", dialog));
    expect((await board.boundingBox()).width).toBeGreaterThan(400);

    await player.visit("sheets");
    await player.button("Make puzzles").click();
    const sheet = dialog.locator(".preview > svg").first();
    await expectSideBySide(dialog.getByRole("textbox"), sheet);
    expect((await sheet.boundingBox()).width).toBeGreaterThan(400);
    await expect(player.button("Print", dialog)).toBeInViewport({ ratio: 1 });
  });
}

for (const [width, height] of [[360, 640], [390, 844]]) {
  test(`at ${width}×${height} with text at 200% no dialog clips or scrolls sideways`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const { dialog } = player;
    await player.open();
    await player.enter(player.blanks[0]);
    await player.newGame("Hard");
    await player.lose();
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    const look = async (place, sign) => {
      await expect(dialog.getByText(sign).first()).toBeAttached();
      expect.soft(await page.evaluate(spills), place).toEqual([]);
    };
    const overprinted = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent);
    for (const [path, parts] of [["daily", ".tile"], ["statistics", ".figures dt, .figures dd"]]) {
      await player.visit(path);
      await dialog.locator(parts).first().waitFor();
      await look(path, "Hard");
      expect.soft(await dialog.locator(parts).evaluateAll(overprinted), path).toEqual([]);
    }
    const signsHere = { new: "Resume", puzzles: "Unfinished games", "past-games": "Played today", "learn/x-wing/practice": "Select a cell" };
    for (const [path, [, sign]] of Object.entries(SCREENS)) {
      await player.visit(path);
      await look(path, signsHere[path] ?? sign);
    }
    await player.button("Make puzzles").click();
    await look("the sheets' preview", "Puzzle 6");
    await player.visit("enter");
    await dialog.getByRole("textbox").fill(generate("easy"));
    await look("one puzzle", "One solution");
    await player.visit("enter");
    await dialog.getByRole("textbox").fill(Array(12).fill(generate("easy")).join("\n"));
    await look("a collection", "12 puzzles");
  });
}
