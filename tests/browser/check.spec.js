import { readFileSync } from "node:fs";

import { dropFiles } from "./support/drop.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY, blanks, place } from "./support/sudoku.js";

const GIVENS = EASY;
/** Its 3 has become a 1, which clashes with nothing. */
const MISTYPED = `51${GIVENS.slice(2)}`;

const cellOf = (player, index) => player.dialog.getByRole("gridcell").nth(index);
const expectCell = (player, index, text) => expect(cellOf(player, index)).toHaveAccessibleName(`${place(index)}: ${text}`);
const findings = (player) => player.dialog.getByRole("status");
const key = (player, name) => player.button(name, player.dialog);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ player }) => player.open());

async function typeIn(player, givens) {
  await player.fromMenu("Enter a puzzle");
  await key(player, "Type it in").click();
  await expect(cellOf(player, 0)).toBeFocused();
  await player.page.keyboard.type(givens);
}

/** With a right 4 and a wrong 2 of the player's. */
async function typeHalfDone(player) {
  await typeIn(player, GIVENS);
  await expect(findings(player)).toContainText("One solution");
  await key(player, "Check my digits").click();
  await cellOf(player, 0).click();
  await player.page.keyboard.type(" 42");
  await expect(findings(player)).toHaveText("One of your digits is wrong: row 1 column 4.");
}

async function paste(player, text) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.page.keyboard.press("Control+v");
}

/** Opens the board as a picture would leave it. */
async function openWithDoubts(player, doubtful) {
  await player.leave();
  const draft = JSON.stringify({ version: 2, data: { givens: GIVENS, doubtful, checking: true } });
  await player.page.evaluate((draft) => localStorage.setItem("ninefold:draft:enter", draft), draft);
  await player.page.goto(`${player.site.url}#/enter/board`);
  await expect(findings(player)).toContainText("one solution");
}

test("a wrong digit is marked, and the right one shows only while it is asked for", async ({ player, page }) => {
  await typeHalfDone(player);
  await expectCell(player, 0, "5, given");
  await expectCell(player, 2, "4");
  await expectCell(player, 3, "2, wrong");
  await key(player, "Show right digits").click();
  await expectCell(player, 3, "2, wrong, should be 6");
  await expect(findings(player)).toHaveText("Row 1 column 4 should be 6.");
  await cellOf(player, 5).click();
  await page.keyboard.press("2");
  await expectCell(player, 5, "2, wrong");
  await expectCell(player, 3, "2, wrong");
  await cellOf(player, 3).click();
  await page.keyboard.type("68");
  await expect(findings(player)).toHaveText("All 3 of your digits are right.");
  await expect(key(player, "Show right digits")).toBeDisabled();
});

test("nudges go on from the player's position, with no clock, limit or record", async ({ player, page }) => {
  await typeHalfDone(player);
  await key(player, "Nudge me").dblclick();
  await expect(player.announcement).toContainText("There is a wrong digit in the top middle box");
  await page.reload();
  await player.study();
  await player.expectCell(2, "4");
  await player.expectCell(3, "2, wrong");
  await expect(player.clock).toBeHidden();
  for (const cell of player.blanks.slice(-4)) await player.enter(cell, player.wrongDigit(cell));
  await expect(player.button("Nudge")).toHaveAccessibleDescription("");
  await player.win();
  await expect(page.locator("#result")).toContainText("counts in no statistics");
  await expect(page.locator("#result")).not.toContainText(/\d:\d\d/);
  expect(Object.keys(await player.storage()).filter((name) => /records|result/.test(name))).toEqual([]);
  await player.button("Review").click();
  await expect(player.dialog.getByRole("slider")).toBeVisible();
});

test("as an ordinary game, it has a clock and all its lives", async ({ player, page }) => {
  await typeHalfDone(player);
  await key(player, "Play").click();
  await expect.poll(() => player.readGivens()).toBe(GIVENS);
  await player.expectCell(3, "2, wrong");
  await expect(page.getByText("Mistakes 0/3")).toBeVisible();
  await expect(player.clock).toBeVisible();
});

test("givens that are no puzzle are explained", async ({ player, page }) => {
  await typeIn(player, MISTYPED);
  await expect(findings(player)).toContainText("no solution");
  await expectCell(player, 1, "1, marked");
  expect(await player.dialog.getByRole("gridcell", { name: /marked/ }).count()).toBeLessThanOrEqual(6);
  await key(player, "Play").click({ force: true });
  await cellOf(player, 1).click();
  await page.keyboard.press("5");
  await expect(findings(player)).toContainText("row 1 has more than one 5");
  await key(player, "Clear").click();
  await cellOf(player, 0).click();
  await page.keyboard.type(GIVENS.slice(0, 60));
  await expect(findings(player)).toContainText("A printed digit is probably missing, miscopied or entered as yours");
});

test("pasted text brings the player's digits, and one that is refused stays in its box", async ({ player }) => {
  await player.fromMenu("Enter a puzzle");
  const box = player.dialog.getByRole("textbox");
  await box.click();
  await paste(player, GIVENS.slice(1));
  await expect(player.dialog.getByText("Line 1: a puzzle has 81 cells, but this has 80.")).toBeVisible();
  await expect(box).toHaveValue(GIVENS.slice(1));
  await player.page.locator("#dialog-title").focus();
  await paste(player, `:0000:x:53+4+2${GIVENS.slice(4)}:::`);
  await expect(findings(player)).toContainText("One solution");
  await expectCell(player, 3, "2");
  await key(player, "Check my digits").click();
  await expectCell(player, 3, "2, wrong");
  await paste(player, readFileSync("tests/fixtures/formats/clipboard.ss", "utf8"));
  await expect(findings(player)).toContainText("Hard");
  await key(player, "Undo").click();
  await expectCell(player, 3, "2");
});

test("text in the box outlives a file, and can be brought back after a paste beside it", async ({ player, page }) => {
  const [box, bringBack] = [player.dialog.getByRole("textbox"), key(player, "Bring back the earlier text")];
  const refusal = player.dialog.getByText("Line 1: a puzzle has 81 cells, but this has 80.");
  await player.fromMenu("Enter a puzzle");
  await box.fill("53..7");
  await dropFiles(player.dialog, ["puzzle.txt"], GIVENS.slice(1));
  await expect(refusal).toContainText("“puzzle.txt”");
  await dropFiles(player.dialog, ["puzzle.txt"], GIVENS);
  await expect(cellOf(player, 0)).toBeVisible();
  await page.goBack();
  await expect(box).toHaveValue("53..7");
  await expect(bringBack).toHaveCount(0);

  await page.locator("#dialog-title").focus();
  await paste(player, GIVENS);
  await expect(cellOf(player, 0)).toBeVisible();
  await page.goBack();
  await expect(box).toHaveValue("53..7");
  await expect(bringBack).toHaveCount(0);

  await page.locator("#dialog-title").focus();
  await paste(player, GIVENS.slice(1));
  await expect(refusal).toBeVisible();
  await page.reload();
  await bringBack.press("Enter");
  await expect(box).toHaveValue("53..7");
  await expect(refusal).toBeHidden();
});

test("the board survives Back and a reload, and Undo brings it back after another is begun", async ({ player, page }) => {
  await typeHalfDone(player);
  await page.reload();
  await expectCell(player, 3, "2, wrong");
  await expect(player.dialog.getByRole("radio", { name: "Mine" })).toBeChecked();
  await page.goBack();
  await expect(page).toHaveURL(/#\/enter$/);
  await key(player, "Go on with this puzzle").click();
  await expectCell(player, 3, "2, wrong");
  await key(player, "Back").click();
  await key(player, "Type in another").click();
  await expectCell(player, 0, "empty");
  await expect(findings(player)).toContainText("Undo brings back");
  await key(player, "Undo").click();
  await expectCell(player, 3, "2");
});

test("doubtful cells are stepped through by keyboard, and cleared as they are mended or confirmed", async ({ player, page }) => {
  await openWithDoubts(player, [1, 2, 80]);
  await expect(findings(player)).toContainText("Check the 3 cells marked");
  await expect(page.locator(":focus")).toHaveAccessibleName(`${place(1)}: 3, given, doubtful`);
  await page.keyboard.press("n");
  await expect(page.locator(":focus")).toHaveAccessibleName(`${place(2)}: empty, doubtful`);
  await page.keyboard.press("Enter");
  await expectCell(player, 2, "empty");
  await page.keyboard.press("m");
  await expectCell(player, 80, "9");
  await page.keyboard.type("n3");
  await expectCell(player, 1, "3, given");
  await expect(findings(player)).not.toContainText("Check the");
});

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...PHONE, viewport });

    test("digits are typed and moved between the layers by touch, and no key is small or moves", async ({ player }) => {
      await openWithDoubts(player, [1]);
      const boxes = () =>
        player.dialog.locator(".sheet-body").evaluate((body) =>
          [...body.querySelectorAll("button, input, .board")].map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return [x, y + body.scrollTop, width, height].map(Math.round);
          }),
        );
      await player.dialog.evaluate((dialog) => Promise.all(dialog.getAnimations().map((animation) => animation.finished)));
      const before = await boxes();
      expect(Math.min(...before.flatMap((box) => box.slice(2)))).toBeGreaterThanOrEqual(44);
      const expectStill = async (finding) => {
        await expect(findings(player)).toContainText(finding);
        expect(await boxes()).toEqual(before);
      };

      const [first] = blanks(GIVENS);
      await cellOf(player, first).tap();
      await key(player, 1).tap();
      await expectStill("no solution");
      await cellOf(player, first).tap();
      await key(player, "Make it mine").tap();
      await expectCell(player, first, "1, wrong");
      await expectStill("is wrong");
      await key(player, "Next doubtful").tap();
      await key(player, "It is right").tap();
      await expectCell(player, 1, "3, given");
      await player.dialog.getByRole("radio", { name: "Mine" }).tap();
      await cellOf(player, 3).tap();
      await key(player, 6).tap();
      await expectCell(player, 3, "6");
      await cellOf(player, 3).tap();
      await key(player, "Make it printed").tap();
      await expectCell(player, 3, "6, given");
      await expectStill("is wrong");
    });
  });
}

test("a double click confirms one doubtful cell", async ({ player }) => {
  await openWithDoubts(player, [1, 2, 80]);
  await key(player, "It is right").dblclick();
  await expect(findings(player)).toContainText("Check the 2 cells marked");
});

test("pasted givens that make no puzzle are mended in the printed layer", async ({ player, page }) => {
  await page.goto(`${player.site.url}#/help`);
  await player.dialog.getByRole("textbox").fill("12".padEnd(81, "."));
  await expect(findings(player)).toContainText("2 printed digits");
  await expect(player.dialog.getByRole("radio", { name: "Printed" })).toBeChecked();
});
