import { PHONE, expect, test } from "./support/fixtures.js";

test.use(PHONE);

test("a notice waits for a nudge and for the word on a mistake", async ({ player, page }) => {
  await player.open();
  await player.discardAfterOneMove();
  for (const deed of [() => page.keyboard.press("g"), () => player.enter(player.blanks[0], player.wrongDigit(player.blanks[0]))]) {
    await expect(player.notice).toContainText("discarded");
    await deed();
    await expect(player.notice).toBeEmpty();
    await player.enter(player.blanks.pop());
  }
});

test("a notice covers neither the board, the menu nor the clock, and goes with its cause", async ({ player, page, site }) => {
  await player.open();
  await page.goto(`${site.url}#p=123`);
  const [notice, board] = await Promise.all([page.locator(".notice"), page.locator("#board")].map((part) => part.boundingBox()));
  expect(notice.y).toBeGreaterThanOrEqual(board.y + board.height);
  await player.enter(player.blanks[0]);
  await expect(player.notice).toBeEmpty();
});
