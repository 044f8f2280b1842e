import { expect, test } from "./support/fixtures.js";
import { ninefold } from "./support/sudoku.js";
import { refusal } from "./support/worker.js";

// Accepted, but far beyond what the search finds.
const OUT_OF_REACH = { clues: 18, symmetry: "Rotational" };

async function order(player, { grade = "Expert", clues, symmetry = "None", technique = "Any of the grade" }) {
  await player.dialog.getByRole("radio", { name: grade }).check();
  await player.dialog.getByRole("textbox", { name: "Clues" }).fill(String(clues));
  await player.dialog.getByRole("radio", { name: symmetry }).check();
  await player.dialog.getByRole("combobox").selectOption({ label: technique });
  await player.button("Start").click();
}

async function made(player) {
  await expect(player.dialog).toBeHidden({ timeout: 80_000 });
  await player.study();
  const [, grade, , hardest] = ninefold("rate", player.givens).split("\t");
  return { grade, clues: 81 - player.blanks.length, hardest };
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.button("New game").click();
  await player.button("Custom").click();
});

test("a 17-clue Expert is made live, and its workers end with the search", async ({ player, page }) => {
  test.slow();
  await order(player, { clues: 17 });
  expect(await made(player)).toMatchObject({ grade: "expert", clues: 17 });
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("an Expert with 25 clues needs the chosen technique, and keeps records of its own", async ({ player, page }) => {
  await order(player, { clues: 25, symmetry: "Rotational", technique: "XY-Wing" });
  expect(await made(player)).toEqual({ grade: "expert", clues: 25, hardest: "XY-Wing" });
  await player.win();
  await expect(page.getByText("your first best time for Expert, 25 clues")).toBeVisible();
  await player.fromMenu("Statistics");
  await expect(player.dialog.getByRole("region", { name: "Expert", exact: true }).getByRole("definition").first()).toHaveText("0");
});

test("what is impossible is refused at once", async ({ player }) => {
  const cases = [[16, "None", "from 17 to 80"], [79, "None", "at most 70"], [22, "Full", "come in fours"], [17, "Diagonal", "too rare"], ["<b>", "None", "“<b>” is not a number"]];
  for (const [clues, symmetry, reason] of cases) {
    await order(player, { clues, symmetry });
    await expect(player.dialog.getByRole("alert")).toContainText(reason, { ignoreCase: true });
    await expect(player.dialog.getByRole("progressbar")).toHaveCount(0);
  }
});

test("a long search shows progress, can be cancelled, and offers its best under its true name", async ({ player, page }) => {
  await order(player, { ...OUT_OF_REACH, grade: "Easy" });
  await expect(player.dialog).toContainText(/\d+ puzzles tried, fewest clues so far \d+/);
  const workers = page.workers().length;
  await player.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
  await player.button("Start").click();
  await expect(player.dialog).toContainText(/Best so far: Easy with \d+ clues/);
  await player.button("Take the best so far").click();
  const { grade, clues } = await made(player);
  expect(grade).toBe("easy");
  await expect(page.getByText(`Easy, ${clues} clues`, { exact: true })).toBeVisible();
});

test("a fruitless search ends with a message and the nearest result", async ({ player, page }) => {
  // The real bound is too far off, so each worker is made to reach it once it has something to offer.
  await page.evaluate((reply) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!document.querySelector("dialog").textContent.includes("Best so far: Expert")) return post.call(this, request);
      const data = [request[0], Uint8Array.from(reply)];
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
    };
  }, refusal("The search ended without finding such a puzzle."));
  await order(player, { ...OUT_OF_REACH, technique: "Jellyfish" });
  await expect(player.dialog.getByRole("alert").last()).toContainText("The search ended");
  await expect(player.dialog).toContainText(/Best so far: Expert with \d+ clues, not made to need Jellyfish/);
  await player.button("Take the best so far").click();
  await expect(player.notice).toContainText(/Short of your order: Expert with \d+ clues, not made to need Jellyfish/);
  expect((await made(player)).grade).toBe("expert");
});

test("a technique too rare to search for comes from a stored example, and says so", async ({ player }) => {
  await order(player, { grade: "Extreme", clues: "", technique: "Nested Forcing Chain" });
  await expect(player.notice).toContainText("a stored example, shuffled");
  expect(await made(player)).toMatchObject({ grade: "extreme", hardest: "Nested Forcing Chain" });
});

test("Custom names the technique that it will order", async ({ player }) => {
  await player.dialog.getByRole("radio", { name: "Hard" }).check();
  await player.dialog.getByRole("combobox").selectOption({ label: "Pointing" });
  await player.dialog.getByRole("radio", { name: "Expert" }).check();
  await expect(player.dialog.getByRole("combobox")).toHaveValue("");
});

test("Enter in a number's field starts, here and in Print", async ({ player }) => {
  await player.dialog.getByRole("textbox").fill("30");
  await player.page.keyboard.press("Enter");
  expect(await made(player)).toMatchObject({ clues: 30 });
  await player.fromMenu("Print");
  await player.dialog.getByLabel("How many").press("Enter");
  await expect(player.dialog).toContainText("Preview: 1 page");
});
