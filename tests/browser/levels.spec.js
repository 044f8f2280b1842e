import { PHONE, expect, test } from "./support/fixtures.js";
import { ninefold } from "./support/sudoku.js";

const rated = (givens) => JSON.parse(ninefold("rate --json", givens));
const radio = (player, name) => player.dialog.getByRole("radio", { name: new RegExp(`^${name}`) });
const pattern = (givens) => givens.replace(/\d/g, "x");

async function start(player, grade, level) {
  const before = player.givens;
  await player.button("New game").click();
  for (const name of [grade, `Level ${level}`]) await radio(player, name).check();
  await player.button("Start").click();
  await expect.poll(() => player.readGivens()).not.toBe(before);
  await player.study();
}

test("a newcomer starts at Easy 1 with rotational symmetry, and at level 1 of each new grade", async ({ player, page }) => {
  await player.open();
  expect(rated(player.givens)).toMatchObject({ grade: "easy", level: 1 });
  expect(pattern(player.givens)).toBe([...pattern(player.givens)].reverse().join(""));
  await expect(page.getByText("Easy 1", { exact: true })).toBeVisible();
  await player.button("New game").click();
  await radio(player, "Level 3").check();
  await radio(player, "Expert").check();
  await expect(radio(player, "Level 1")).toBeChecked();
  await expect(radio(player, "Level 1")).toHaveAccessibleName(/about 60 min/);
  await expect(player.dialog).toContainText("such as an X-Wing or a Swordfish");
});

test("New game makes the chosen level, Extreme too", async ({ player, page }) => {
  await player.open();
  for (const [grade, level] of [["Medium", 3], ["Expert", 2], ["Extreme", 1]]) {
    await start(player, grade, level);
    expect(rated(player.givens)).toMatchObject({ grade: grade.toLowerCase(), level });
    await expect(page.getByText(`${grade} ${level}`, { exact: true })).toBeVisible();
  }
});

test("a level keeps a best time of its own", async ({ player }) => {
  await player.open();
  await player.win();
  await start(player, "Easy", 2);
  await player.win();
  await player.button("New game").click();
  for (const level of [1, 2]) await expect(radio(player, `Level ${level}`)).toHaveAccessibleName(/best \d+:\d\d/);
  await expect(radio(player, "Level 3")).not.toHaveAccessibleName(/best/);
  await player.close();
  await player.fromMenu("Statistics");
  await expect(player.dialog.getByRole("region", { name: "Easy" })).toContainText(/level 1: \d+:\d\d · level 2: \d+:\d\d/);
});

test("a Saturday's daily has level 3 and shows its date, and sheets take a level", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-13T12:00:00Z"));
  await player.open();
  await player.fromMenu("Daily puzzles");
  await player.dialog.getByRole("button", { name: /^Hard/ }).click();
  await expect(page.getByText("Daily Hard 3")).toBeVisible();
  await expect(page.locator(".status .place")).toHaveText("13 Mar");
  expect(rated(await player.readGivens())).toMatchObject({ grade: "hard", level: 3 });

  await player.fromMenu("Print");
  await radio(player, "Level 2").check();
  await player.button("Make puzzles").click();
  await expect(page.locator(".paper")).toContainText("Puzzle 6 · Easy 2");
  const [, set] = Object.entries(await player.storage()).find(([key]) => key.startsWith("ninefold:set:"));
  expect(JSON.parse(set).data.puzzles.map(({ givens }) => rated(givens).level)).toEqual(Array(6).fill(2));
});

test.describe(() => {
  test.use(PHONE);

  test("no choice of grade or level moves Start", async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.open();
    await player.button("New game").tap();
    const places = new Set();
    for (const grade of ["Easy", "Medium", "Hard", "Expert", "Extreme"]) {
      for (const name of [grade, "Level 2", "Level 3"]) {
        await radio(player, name).check();
        places.add(Math.round((await player.button("Start").boundingBox()).y));
      }
    }
    expect(places.size).toBe(1);
  });
});
