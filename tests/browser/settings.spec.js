import { PHONE, expect, test } from "./support/fixtures.js";

test.beforeEach(({ player }) => player.open());

test("relaxed play lifts both limits, and says that it sets no best time", async ({ player, page }) => {
  await player.flip("Relaxed");
  for (const cell of player.blanks.slice(0, 6)) await player.enter(cell, player.wrongDigit(cell));
  for (let left = 5; left >= 0; left -= 1) {
    await page.keyboard.press("h");
    await expect(page.getByRole("gridcell", { name: /wrong/ })).toHaveCount(left);
  }
  await player.win();
  await expect(page.getByText("No best time: this game was relaxed.")).toBeVisible();
});

test("hidden errors stay hidden until Check, and Rewind goes back before the first", async ({ player, page }) => {
  await player.flip("Relaxed", "Hide errors");
  const [first, second, third] = player.blanks;
  await player.enter(first);
  const board = await player.readBoard();
  const digit = player.wrongDigit(second);
  const left = await player.button(digit).getAttribute("data-count");
  await player.enter(second, digit);
  await player.expectCell(second, digit);
  await expect(player.button(digit)).toHaveAccessibleDescription(`${left - 1} left`);
  await expect(page.locator(".wrong, .clash")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/wrong|mistake/i);
  await player.enter(third);
  await player.button("Check").click();
  await player.expectCell(second, `${digit}, wrong`);
  await player.button("Rewind").click();
  await expect.poll(() => player.readBoard()).toBe(board);
});

test("a lost game can be continued relaxed, and the next is strict again", async ({ player, page }) => {
  await player.lose();
  await player.button("Continue relaxed").click();
  await player.win();
  await expect(page.getByText("this game was relaxed")).toBeVisible();
  await player.button("Next puzzle").click();
  await expect(page.getByText("Mistakes 0/3")).toBeVisible();
});

test("the clock and each highlight can be hidden, and stay so", async ({ player, page }) => {
  await page.keyboard.press("f");
  const [cell] = player.blanks;
  const clashing = [...player.givens.slice(cell - (cell % 9))].find((digit) => digit !== ".");
  await player.enter(cell, clashing);
  const marks = [".peers .band", ".same", ".clash"];
  for (const mark of marks) await expect(page.locator(mark).first()).toBeVisible();
  await player.flip("The clock", "The selected row", "Matching digits", "Matching notes", "What a wrong digit");
  await page.reload();
  await player.cell(cell).click();
  await expect(page.locator([...marks, ".lit"].join())).toHaveCount(0);
  await expect(player.clock).toBeHidden();
});

test("a chosen theme overrides the system's, from the first paint", async ({ player, page, site }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await player.fromMenu("Settings");
  await player.dialog.getByRole("radio", { name: "Light", exact: true }).check();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).toBe(light);
  await player.dialog.getByRole("radio", { name: "Dark", exact: true }).check();
  const dark = await background();
  expect(dark).not.toBe(light);

  await page.emulateMedia({ colorScheme: "light" });
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  await page.goto(site.url);
  await expect(page.locator("#frame")).toBeVisible();
  expect(await background()).toBe(dark);
});

test("ticking Relaxed play costs a game under way nothing until asked, and Settings says so", async ({ player, page }) => {
  await player.enter(player.blanks[0]);
  await player.flip("Relaxed");
  await expect(page.getByText("Mistakes 0/3")).toBeVisible();
  await player.fromMenu("Settings");
  await expect(player.dialog).toContainText("This one still ends at its third mistake");
  await player.button("Relax this game, and give up its best time").click();
  await expect(player.dialog).not.toContainText("This one still ends");
  await player.close();
  await expect(page.getByText("Relaxed", { exact: true })).toBeVisible();
});

test.describe(() => {
  test.use(PHONE);

  test("a tick of Relaxed play is undone on the same spot", async ({ player }) => {
    await player.enter(player.blanks[0]);
    await player.openAllSettings();
    const box = player.dialog.getByRole("checkbox", { name: "Relaxed play" });
    await box.hover();
    const place = await box.boundingBox();
    await box.check();
    await expect(player.button("Relax this game, and give up its best time")).toBeVisible();
    expect((await box.boundingBox()).y).toBeCloseTo(place.y, 0);
  });
});
