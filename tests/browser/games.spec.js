import { expect, test } from "./support/fixtures.js";
import { generate, ninefold } from "./support/sudoku.js";
import { generateInWorker, runInWorker, text } from "./support/worker.js";

test("a reload keeps board, notes, history, clock, mistakes and hints", async ({ player, page }) => {
  await player.open();
  await page.keyboard.press("h");
  await expect(player.button("Hint")).toHaveAccessibleDescription("4 left");
  const board = await player.readBoard();
  const [first, second, third] = player.blanks.filter((cell) => board[cell] === ".");
  await player.waitForSecond(2);
  await player.note(first, "27");
  await player.enter(second, player.wrongDigit(second));
  await player.enter(third);
  await player.button("Undo").click();
  const names = await player.names();

  await page.reload();
  await expect.poll(() => player.names()).toEqual(names);
  expect(await player.seconds()).toBeGreaterThanOrEqual(2);
  await expect(page.getByText("Mistakes 1/3")).toBeVisible();
  await expect(player.button("Hint")).toHaveAccessibleDescription("4 left");
  await player.button("Redo").click();
  await player.expectCell(third, player.solution[third]);
});

test("New game makes each grade, and says what full symmetry means for Expert", async ({ player }) => {
  await player.open();
  for (const [grade, symmetry, least, most] of [["Medium", "None", 27, 35], ["Hard", "Diagonal", 22, 26], ["Expert", "None", 17, 21], ["Expert", "Full", 22, 27]]) {
    await player.newGame(grade, symmetry);
    expect(ninefold("rate", player.givens).split("\t")[1]).toBe(grade.toLowerCase());
    expect(81 - player.blanks.length).toBeGreaterThanOrEqual(least);
    expect(81 - player.blanks.length).toBeLessThanOrEqual(most);
  }
  await player.button("New game").click();
  await expect(player.dialog).toContainText("With full symmetry an Expert has 22–27 clues");
});

test("unfinished games wait to be resumed or discarded", async ({ player }) => {
  await player.open();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  await player.newGame("Hard");
  await player.enter(player.blanks[0]);
  await player.button("New game").click();
  await player.button("Resume", player.dialog).click();
  await expect.poll(() => player.readBoard()).toBe(board);

  await player.button("New game").click();
  await expect(player.dialog.getByRole("listitem")).toContainText("Hard");
  await player.button("Discard").click();
  await player.button("Close").click();
  await player.button("New game").click();
  await expect(player.button("Start")).toBeVisible();
  await expect(player.dialog.getByRole("listitem")).toHaveCount(0);
});

test("a link opens its puzzle, resumes it later, and leaves the address bar", async ({ player, page, site }) => {
  const givens = generate("hard");
  await player.open(givens);
  expect(page.url()).toBe(site.url);
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  await player.open(generate("easy"));
  await page.goto(`${site.url}#p=${givens.replaceAll(".", "0")}`);
  await expect.poll(() => player.readBoard()).toBe(board);
});

test("a bad link names its fault and keeps the game", async ({ player, page, site }) => {
  await player.open();
  for (const [text, reason] of [["123", /81 cells, but this has 3/], [".".repeat(81), /more than one solution/]]) {
    await page.goto(`${site.url}#p=${text}`);
    await expect(player.notice).toContainText(reason);
    expect(await player.readGivens()).toBe(player.givens);
  }
});

test("a seed gives the same puzzle natively and in both workers", async ({ player, page }) => {
  await player.open();
  const orders = ["easy", "medium", "hard", "expert"].flatMap((grade) => ["none", "rotational", "diagonal", "full"].map((symmetry) => ({ grade, symmetry })));
  for (const order of [...orders, { grade: "expert", symmetry: "none", clues: 18 }]) {
    const flags = Object.entries(order).map(([name, value]) => `--${name} ${value}`).join(" ");
    for (const module of ["worker", "worker_simd"]) {
      const [{ givens }] = await generateInWorker(page, order, [42], module);
      expect(givens, module).toBe(ninefold(`generate ${flags} --seed 42`));
    }
  }
});

test("both workers judge sound, broken and sparse grids alike", async ({ player, page }) => {
  await player.open();
  const puzzles = ninefold("generate --grade expert --count 30 --seed 1").split("\n");
  const grids = puzzles.flatMap((givens, index) => [givens, givens.replace(/\d/, "."), givens.replace(".", (index % 9) + 1)]);
  const [scalar, simd] = await Promise.all(["worker", "worker_simd"].map((module) => runInWorker(page, "Examine", grids.map(text), { module })));
  expect(simd.map(({ answer }) => answer)).toEqual(scalar.map(({ answer }) => answer));
  // A verdict comes last: playable, in need of clues, unsolvable, or refused.
  expect(new Set(simd.map(({ answer }) => answer.at(-1)))).toEqual(new Set([0, 1, 2, 3]));
});

for (const [hasSimd, module] of [[true, "worker_simd"], [false, "worker"]]) {
  test(`a browser ${hasSimd ? "with" : "without"} SIMD runs ${module}`, async ({ player, page }) => {
    if (!hasSimd) await page.addInitScript(() => (WebAssembly.validate = () => false));
    await player.open();
    await player.newGame("Expert");
    expect(new Set(await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name))))).toEqual(new Set([module]));
  });
}

test("a slow search shows progress and can be cancelled", async ({ player, page }) => {
  await page.addInitScript(() => {
    const [post, ROTATIONAL] = [Worker.prototype.postMessage, 1];
    Worker.prototype.postMessage = function (letter) {
      setTimeout(() => post.call(this, letter), letter[1] === "Generate" && letter[2][1] === ROTATIONAL ? 2000 : 0);
    };
  });
  await player.open();
  await player.button("New game").click();
  await player.dialog.getByRole("radio", { name: /^Expert/ }).check();
  await player.chooseSymmetry("Rotational");
  await player.button("Start").click();
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
  await player.button("Cancel").click();
  await player.button("Close").click();
  await page.waitForTimeout(3000);
  expect(await player.readGivens()).toBe(player.givens);
});
