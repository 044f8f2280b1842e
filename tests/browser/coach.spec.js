import { expect, PHONE, test } from "./support/fixtures.js";

/** Its singles have run out, and its next step is a chain of four links. */
const CHAIN = "491857326..5....94..6.3.51......89.2.58.9..319......7..89...2.3..2....8...72861.9";
const ROW_5_COLUMN_4 = 39;
/** Cells and their digits: a row, a column, a box and a scan. */
const TUTORIAL = [[14, 7], [43, 2], [54, 6], [30, 5]];
const NOTED_CELL = 29;

const line = (page) => page.locator(".message p");
const lead = (page) => page.locator(".lead p");

async function nudgeToTheStep(player) {
  await player.button("Nudge").click();
  for (const page of ["1/3", "2/3"]) {
    await expect(player.page.locator("#guide")).toContainText(page);
    await player.button("Next").click();
  }
}

const boxes = (player) => Promise.all([player.page.locator("#board"), player.button(1), player.button(9), player.button("Undo")].map((part) => part.boundingBox()));

test("the tutorial can be taken by keyboard, from what is announced", async ({ player, page }) => {
  await player.open();
  await player.button("New to Sudoku?").focus();
  await page.keyboard.press("Enter");
  for (const [cell, digit] of TUTORIAL) {
    await expect(player.announcement).toContainText(`row ${Math.floor(cell / 9) + 1} column ${(cell % 9) + 1}.`);
    await expect(player.cell(cell)).toBeFocused();
    await page.keyboard.press(String(digit));
  }
  await expect(player.announcement).toContainText("could be 1 or 7");
  await expect(player.cell(NOTED_CELL)).toBeFocused();
  await page.keyboard.type("n17");
  await expect(player.button("Go on to the course")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(player.dialog).toContainText("1 of 23 lessons done");
  await player.close();
  await expect.poll(() => player.readGivens()).toBe(player.givens);
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "false");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the tutorial can be taken by touch, skipped, and found again", async ({ player, page }) => {
    await player.open();
    const places = await boxes(player);
    await player.button("New to Sudoku?").tap();
    await player.button("Skip").tap();
    await expect.poll(() => player.readGivens()).toBe(player.givens);
    await page.goto(`${player.site.url}#/learn`);
    await player.dialog.getByRole("button", { name: /How to play/ }).first().tap();
    await expect(page.getByRole("region", { name: "How to play" })).toContainText("Every row");
    for (const [cell, digit] of [[14, 3], ...TUTORIAL]) {
      await player.cell(cell).tap();
      await player.button(digit).tap();
      await expect(line(page)).toContainText(digit === 3 ? "This row already has a 3" : "Right");
      expect(await boxes(player)).toEqual(places);
    }
    await player.cell(NOTED_CELL).tap();
    for (const key of ["Notes", 1, 7, "Play"]) await player.button(key).tap();
    await expect.poll(() => player.readGivens()).toBe(player.givens);
    await expect(page.getByText("Mistakes 0/3")).toBeVisible();
    await expect(player.button("New to Sudoku?")).toBeHidden();
  });

  test("a nudge's card moves nothing, and folds away while its note is struck by hand", async ({ player, page }) => {
    await player.open(CHAIN);
    await page.keyboard.press("f");
    const places = await boxes(player);
    await nudgeToTheStep(player);
    await expect(lead(page)).toHaveText("Remove 4 from column 2 rows 4 and 6.");
    await page.locator("#guide-text").evaluate((text) => (text.scrollTop = 1000));
    await expect(lead(page)).toBeInViewport({ ratio: 1 });
    expect(await boxes(player)).toEqual(places);

    await player.cell(0).tap();
    await player.button("Notes").tap();
    for (const cell of [28, 46]) {
      await player.cell(cell).tap();
      await player.button(4).tap();
      await expect(player.cell(cell)).not.toHaveAccessibleName(/notes.* 4/);
    }
    await expect(lead(page)).toBeVisible();
    await player.button("Pause").tap();
    await expect(lead(page)).toBeHidden();
    await player.button("Resume").tap();
    await player.button("Next step").tap();
    await expect(page.locator("#guide-title")).toHaveText("Where to look");
    await expect(player.button("Hint")).toHaveAccessibleDescription("free, 2 left");
  });
});

test("Apply is one step of undo, and a closed nudge reopens where it was", async ({ player, page }) => {
  await player.open(CHAIN);
  await nudgeToTheStep(player);
  await page.keyboard.press("Escape");
  await player.button("Show the hint again").click();
  await player.button("Apply").click();
  await expect(line(page)).toHaveText("1 candidate struck from your notes. The next nudge is free.");
  await player.expectCell(ROW_5_COLUMN_4, "empty, notes 4 7");
  await player.button("Undo").click();
  await player.expectCell(ROW_5_COLUMN_4, "empty");
});

test("a chain is stepped link by link, in r4c1 notation if that is chosen", async ({ player, page }) => {
  await player.open(CHAIN);
  await nudgeToTheStep(player);
  await player.flip("Name cells");
  await expect(lead(page)).toHaveText("Remove 6 from r5c4.");
  await player.button("Link by link").click();
  await expect(page.locator("#guide-text")).toHaveText("If r2c4 is not 6, then it is 1.");
  await expect(page.locator(".overlay .weak.head")).toHaveCount(0);
  await page.keyboard.press(".");
  await expect(page.locator(".overlay .weak.head")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("#guide-text")).toContainText("whatever clashes with both");
});

test("a mistake shows the row that it clashes in", async ({ player, page }) => {
  await player.open(CHAIN);
  await player.enter(ROW_5_COLUMN_4, "5");
  await expect(line(page)).toHaveText("5 is wrong there. This row already has a 5. Mistake 1 of 3.");
  await expect(page.locator(".across.at-fault")).toBeVisible();
});

test("the menu keeps the hardest step to itself until it is asked", async ({ player }) => {
  await player.open(CHAIN);
  await player.button("Menu").click();
  await expect(player.dialog).not.toContainText("Hardest step:");
  await player.button("Show the rating and hardest step").click();
  await expect(player.dialog).toContainText("Hardest step: XY-Chain");
});

test("the workbench is behind its setting, and picks out, colours, links and tries", async ({ player, page }) => {
  await player.open(CHAIN);
  const bench = page.getByRole("group", { name: "Expert tools" });
  await expect(bench).toBeHidden();
  await player.flip("Expert tools", "Relaxed");
  await page.keyboard.type("nf");
  await bench.getByRole("combobox").selectOption("6s");
  await expect(player.announcement).toContainText(/^6s in \d+ cells\. row 2 column 4/);

  const six = player.cell(ROW_5_COLUMN_4).locator(".note", { hasText: "6" });
  const place = await six.boundingBox();
  await player.button("Tint").click();
  await player.enter(ROW_5_COLUMN_4, "6");
  await expect(six).toHaveClass(/tinted/);
  expect(await six.boundingBox()).toEqual(place);

  await player.button("Strong").click();
  for (const digit of "47") await player.enter(ROW_5_COLUMN_4, digit);
  await page.reload();
  await expect(page.locator(".links .strong")).toHaveCount(1);
  await player.button("Strong").click();

  await player.button("Try").click();
  await player.enter(ROW_5_COLUMN_4, "6");
  await player.expectCell(ROW_5_COLUMN_4, "6, tried");
  await player.button("Return").click();
  await player.expectCell(ROW_5_COLUMN_4, "empty, notes 4 6 7, 6 in orange");
});

test("arrows choose a lens while its list has the focus", async ({ player, page }) => {
  await player.open(CHAIN);
  await player.flip("Expert tools", "Relaxed");
  await player.cell(0).click();
  await page.keyboard.press("f");
  await page.locator("#lens").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#lens option:checked")).toHaveText("2s");
  expect(await player.selected()).toEqual([0]);
});
