import { execFileSync } from "node:child_process";

import { expect, test } from "../browser/support/fixtures.js";
import { Orca } from "./orca.js";

/** Its empty cells are the first five of the top row, which are 5, 3, 4, 6 and 7. */
const NEARLY_DONE = ".....8912672195348198342567859761423426853791713924856961537284287419635345286179";

let orca;
test.beforeAll(async () => (orca = await Orca.start()));
test.afterAll(() => orca.stop());

test("Orca speaks a move, a mistake, a hint, a dialog and a win", async ({ player, page }) => {
  await player.open(NEARLY_DONE);
  execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "Ninefold", "windowfocus"]);
  await player.button("Pause").focus();
  await orca.finish();
  const hear = async (keys, ...phrases) => {
    orca.press(keys.split(" "));
    for (const phrase of phrases) await expect.poll(() => orca.speech()).toMatch(phrase);
    const speech = await orca.finish();
    console.log(`${keys}: ${speech}`);
    return speech;
  };

  await hear("Tab", /Sudoku board/, /You are in row 1 column 1/);
  await hear("5", /5 in row 1 column 1\. Column 1 complete/);
  await hear("Right", /Row 1, column 2: empty/);
  await hear("5", /5 is wrong there\. This row already has a 5\. Mistake 1 of 3/);
  await hear("3", /3 in row 1 column 2/);
  await hear("h", /Full House\. Row 1 column 3 is 4\./);
  await hear("Escape", /Explanation closed/);
  await hear("question", /Keys dialog/);
  expect(await hear("Escape", /Dialog closed/)).not.toMatch(/Explanation closed/);

  await player.button("New game").focus();
  await orca.finish();
  expect(await hear("Return", /New game dialog/)).not.toMatch(/gentle start/);
  await hear("Escape", /Dialog closed/);

  await player.cell(3).focus();
  await orca.finish();
  await hear("6 Right 7", /Puzzle solved/, /Solved/);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
});
