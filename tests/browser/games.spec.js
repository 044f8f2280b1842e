import { expect, test } from "./support/fixtures.js";
import { arePeers, generate, ninefold, solve } from "./support/sudoku.js";
import { generateInWorker, holdBack, runInWorker, text } from "./support/worker.js";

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
  await expect(player.dialog).toContainText("22–27 clues · 3 hints · Symmetry: Full");
  await player.button("Custom").click();
  await player.dialog.getByRole("radio", { name: "Full" }).check();
  await expect(player.dialog).toContainText("With full symmetry an Expert has 22–27 clues");
});

test("unfinished games wait to be resumed or discarded", async ({ player }) => {
  await player.open();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  await player.newGame("Hard");
  await player.enter(player.blanks[0]);
  await player.button("New game").click();
  await player.dialog.getByRole("button", { name: /^Resume Easy 1 · 1 of \d+ filled$/ }).click();
  await expect.poll(() => player.readBoard()).toBe(board);

  await player.fromMenu("My puzzles");
  await expect(player.dialog.getByRole("listitem")).toContainText("Hard");
  await player.button("Discard").click();
  await player.close();
  await player.fromMenu("My puzzles");
  await expect(player.dialog).toContainText("Collections");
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

test("a seed gives the same puzzle natively and in the worker", async ({ player, page }) => {
  await player.open();
  const orders = ["easy", "medium", "hard", "expert"].flatMap((grade) => ["none", "rotational", "diagonal", "full"].map((symmetry) => ({ grade, symmetry })));
  for (const order of [...orders, { grade: "expert", symmetry: "none", clues: 18 }]) {
    const flags = Object.entries(order).map(([name, value]) => `--${name} ${value}`).join(" ");
    const [{ givens }] = await generateInWorker(page, order, [42]);
    expect(givens).toBe(ninefold(`generate ${flags} --seed 42`));
  }
});

test("the worker judges sound, broken and sparse grids as the command does", async ({ player, page }) => {
  await player.open();
  const puzzles = ninefold("generate --grade expert --count 30 --seed 1").split("\n");
  const grids = puzzles.flatMap((givens, index) => [givens, givens.replace(/\d/, "."), givens.replace(".", (index % 9) + 1)]);
  // An answer starts with whether there is a puzzle, and a refusal with which message it is.
  const verdicts = (await runInWorker(page, "OpenLink", grids.map(text))).map(({ answer }) => (answer[0] === 0 ? "playable" : answer.slice(1, 4).join()));
  const clashes = (grid) => [...grid].some((digit, cell) => digit !== "." && [...grid].some((same, peer) => same === digit && arePeers(cell, peer)));
  const natively = (grid) => (clashes(grid) ? "clash" : solve(grid).replace(/^\d+$/, "playable"));
  const names = grids.map(natively);
  const nameOf = (verdict) => ["playable", "none", "multiple"].find((name) => verdicts[names.indexOf(name)] === verdict) ?? "clash";
  expect([verdicts.map(nameOf), verdicts[0], new Set(names).size]).toEqual([names, "playable", 4]);
});

test("a slow search shows progress and can be cancelled", async ({ player, page }) => {
  const ROTATIONAL = 1;
  const release = await holdBack(page, "Generate", ROTATIONAL);
  await player.open();
  await player.button("New game").click();
  await player.dialog.getByRole("radio", { name: /^Expert/ }).check();
  await player.button("Start").click();
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
  await player.button("Cancel").click();
  await player.button("Close").click();
  expect(await release()).toBeGreaterThan(0);
  await player.settle();
  expect(await player.readGivens()).toBe(player.givens);
});
