import axe from "axe-core";

import { expect, test } from "./support/fixtures.js";
import { solve } from "./support/sudoku.js";
import { tour } from "./support/tour.js";

test("a first visit is won by keyboard, from roles, names and announcements alone", async ({ player, page, site }) => {
  const focused = page.locator(":focus");
  const hear = async (key, start) => {
    await page.keyboard.press(key);
    await expect(player.announcement).toHaveText(start);
    return player.announcement.textContent();
  };
  await page.goto(site.url);
  await expect(player.announcement).toHaveText(/^Easy puzzle, \d+ cells to fill/);
  const stops = [];
  while (stops.at(-1) !== "gridcell" && stops.length < 8) {
    await page.keyboard.press("Tab");
    stops.push(await focused.getAttribute("role"));
  }
  await page.keyboard.press("Tab");
  await expect(focused).toHaveRole("button");
  await page.keyboard.press("Shift+Tab");
  await expect(focused).toHaveAccessibleName(/^Row 1, column 1: /);

  let givens = "";
  for (let row = 1; row <= 9; row += 1) {
    const [, cells, missing] = (await hear("r", new RegExp(`^Row ${row}: `))).match(/: (.+)\. Missing (.+)\./);
    givens += cells.replaceAll("empty", ".").replaceAll(", ", "");
    expect((cells + missing).match(/\d/g).sort().join("")).toBe("123456789");
    await page.keyboard.press("ArrowDown");
  }
  await hear("l", /^Column 1: .+ Missing/);
  await hear("b", /^The bottom left box: .+ Missing/);

  const solution = solve(givens);
  for (let left = givens.split(".").length - 1; left > 0; left -= 1) {
    await page.keyboard.press("e");
    const [, row, column] = (await focused.textContent()).match(/^Row (\d), column (\d): empty/);
    const digit = solution[(row - 1) * 9 + (column - 1)];
    if (left === 9) {
      await hear(String((digit % 9) + 1), /is wrong there\..* Mistake 1 of 3/);
      await expect(focused).toHaveAccessibleName(/, wrong$/);
      await hear("i", /1 mistake of 3\. 5 hints left/);
      await hear("h", new RegExp(`row ${row} column ${column}`, "i"));
    } else {
      await hear(digit, new RegExp(`^${digit} in row ${row} column ${column}`));
    }
  }
  await expect(player.announcement).toContainText("Puzzle solved");
  await expect(focused).toHaveAccessibleName("Solved");
  await expect(focused).toHaveAccessibleDescription(/A new record.*1 mistake · 1 hint/);
});

test("the live region ignores the clock, and a dialog holds and returns the focus", async ({ player, page }) => {
  await player.open();
  const said = await player.announcement.textContent();
  await player.waitForSecond(2);
  await expect(player.announcement).toHaveText(said);
  await player.cell(40).click();
  await page.keyboard.press("?");
  await expect(player.dialog).toContainText("Next empty cell");
  for (let press = 0; press < 5; press += 1) {
    await page.keyboard.press("Tab");
    await expect(page.locator(".app :focus")).toHaveCount(0);
  }
  await page.keyboard.press("Escape");
  await expect(player.cell(40)).toBeFocused();
});

test("single keys can be kept to the board", async ({ player, page }) => {
  await player.open();
  await player.flip("Letter and digit keys");
  await page.keyboard.press("n");
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "false");
  await player.cell(0).click();
  await page.keyboard.press("n");
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "true");
});

test("axe finds no violation on any screen, in any theme", async ({ player, page }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(axe.source);
  const check = async (theme, options, screen) => {
    const violations = await page.evaluate(async ([theme, options]) => {
      const { dataset } = document.documentElement;
      const [name, look = ""] = theme.split(" ");
      Object.assign(dataset, { theme: name, switches: `${dataset.switches.replace(/high-contrast|teal|violet/g, "").trim()} ${look}` });
      const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }, [theme, options]);
    expect.soft(violations, screen).toEqual([]);
  };
  // A theme changes only how things look, so the other rules need one run.
  const looks = { runOnly: ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"] };
  await tour(player, async (screen) => {
    await check("light", { rules: { "target-size": { enabled: true } } }, screen);
    for (const theme of ["dark", "light high-contrast", "dark high-contrast", "light teal", "black violet"]) await check(theme, looks, `${screen}, ${theme}`);
    await page.emulateMedia({ forcedColors: "active" });
    await check("system", looks, `${screen}, forced colours`);
    await page.emulateMedia({ forcedColors: "none" });
  });
});

for (const [width, height] of [[640, 400], [320, 256]]) {
  test(`nothing scrolls sideways at ${128000 / width}% zoom`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await tour(player, async (screen) => {
      const overflow = () => [document.documentElement, ...document.querySelectorAll("#dialog-body")].map((box) => box.scrollWidth - box.clientWidth);
      expect.soft(Math.max(...(await page.evaluate(overflow))), screen).toBe(0);
    });
  });
}

test("a button that goes away when pressed passes the focus on", async ({ player, page, site }) => {
  await player.open();
  await player.enter(player.blanks[0]);
  await page.goto(`${site.url}#p=123`);
  await player.button("Dismiss").press("Enter");
  await expect(page.locator("#board :focus")).toHaveCount(1);
  await player.flip("Relaxed");
  await player.fromMenu("Settings");
  await player.button("Relax this game, and give up its best time").press("Enter");
  await expect(page.locator("#dialog-title")).toBeFocused();
});

test("keys that are kept to the board include the digit row of any layout", async ({ player, page }) => {
  await player.open();
  await player.flip("Letter and digit keys");
  await player.cell(player.blanks[0]).click();
  await player.button("Menu").focus();
  const session = await page.context().newCDPSession(page);
  const press = () => session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", code: "Digit2" });
  await press();
  expect(await player.readBoard()).toBe(player.givens);
  await player.cell(player.blanks[0]).focus();
  await press();
  await expect.poll(() => player.readBoard()).not.toBe(player.givens);
});
