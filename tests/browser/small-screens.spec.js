import { catalogue } from "./support/catalogues.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import { generate } from "./support/sudoku.js";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

/** Whether a finger would reach it. */
const isUncovered = (locator) =>
  locator.evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [3, height - 3].every((down) => part.contains(document.elementFromPoint(x + width / 2, y + down)));
  });

for (const [width, height, text, locale] of [[360, 640, "200%", "en"], [320, 568, "100%", "ar"]]) {
  test.describe(() => {
    test.use({ locale, viewport: { width, height } });

    test(`at ${width}×${height}, in ${locale} at ${text}, no conclusion crowds out its reason`, async ({ page, site }) => {
      await page.goto(`${site.url}#p=${generate("expert", 2)}`);
      await page.addStyleTag({ content: `html { font-size: ${text} !important }` });
      await page.waitForFunction(() => !location.hash && document.querySelector(".grade")?.textContent);
      await page.getByRole("button", { name: catalogue(locale)("hint"), exact: true }).tap();
      const reason = page.locator("#guide-text");
      await reason.waitFor();
      await page.locator("#guide .lead p").evaluate((lead) => (lead.textContent = lead.textContent.repeat(8)));
      await reason.evaluate((reason) => reason.scrollIntoView());
      const [card, head, words] = await Promise.all(["#guide", ".guide-head", "#guide-text"].map((part) => page.locator(part).boundingBox()));
      const inView = Math.min(card.y + card.height, words.y + words.height) - Math.max(head.y + head.height, words.y);
      expect(inView).toBeGreaterThan(Math.min(words.height - 8, 100));
    });
  });
}

test("at 375×553 practice shows all nine keys and its buttons at once", async ({ player, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await player.visit("learn/naked-pair/practice");
  await expect(player.dialog.getByRole("status")).toContainText("Find");
  for (const name of [1, 6, 9, "Show me"]) expect(await isUncovered(player.button(name, player.dialog)), String(name)).toBe(true);
});

test("at 360×640 a notice covers no tool, and stays by the board when a dialog opens", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await player.discardAfterOneMove();
  await expect(player.notice).toContainText("A game was discarded");
  for (const name of ["Undo", "Notes", "Hint"]) expect(await isUncovered(player.button(name)), name).toBe(true);
  expect(await isUncovered(player.cell(80))).toBe(true);
  await player.fromMenu("Statistics");
  await expect(player.dialog).not.toContainText("discarded");
  await player.close();
  await expect(player.notice).toContainText("A game was discarded");
});

test("Nudge and Hint show their one allowance once, clear of their icons", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await expect(page.locator(".keypad :not(.key)[data-count]")).toHaveCount(1);
  await player.button("Nudge").tap();
  await expect(page.locator("#guide")).toContainText("Hint fills in a cell.");
  const width = await page.locator(".help").evaluate((help) => parseFloat(getComputedStyle(help, "::after").width));
  const [nudge, hint] = await Promise.all((await page.locator(".help .icon").all()).map((icon) => icon.boundingBox()));
  expect(width).toBeLessThanOrEqual(hint.x - nudge.x - nudge.width);
});
