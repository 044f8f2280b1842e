import { PHONE, Player, expect, test } from "./support/fixtures.js";
import { runReader } from "./support/readers.js";

/** As a camera would see it, on the whole screen. */
async function scanCode(player, path) {
  await player.fromMenu("Share");
  await player.button("Continue on another device").click();
  await expect(player.dialog.getByText("Scan this")).toBeVisible();
  await player.page.screenshot({ path, animations: "disabled" });
  await player.close();
  return runReader("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
}

async function challenge(player, button, name) {
  await player.button(button).click();
  await expect(player.dialog).toHaveAccessibleName(button);
  await player.dialog.getByLabel("Your name").fill(name);
  await player.settle();
  const [, link] = (await player.dialog.getByLabel("What is sent").inputValue()).split("\n");
  await player.close();
  return link;
}

test("a daily goes to a phone and back by its code, with its clock, marks and mistakes", async ({ player, page, browser, site }, testInfo) => {
  await player.visit("daily");
  await player.dialog.getByRole("button", { name: /^Hard/ }).click();
  await expect(page.locator(".grade")).toContainText("Daily Hard");
  await player.study();
  await player.enter(player.blanks[0], player.wrongDigit(player.blanks[0]));
  await page.keyboard.press("f");
  await player.fill(35);
  await player.waitForSecond(2);
  const phone = new Player(await (await browser.newContext({ ...PHONE, deviceScaleFactor: 2 })).newPage(), site);
  await phone.page.goto(await scanCode(player, testInfo.outputPath("there.png")));
  await expect(phone.notice).toContainText(/Daily Hard \d has come from your other device/);
  expect(await phone.names()).toEqual(await player.names());
  await expect(phone.page.getByText("Mistakes 1/3")).toBeVisible();
  expect(await phone.seconds()).toBeGreaterThanOrEqual(2);

  await phone.study();
  await phone.fill(5);
  await phone.waitForSecond((await player.seconds()) + 1);
  await page.goto(await scanCode(phone, testInfo.outputPath("back.png")));
  await expect.poll(() => player.readBoard()).toBe(await phone.readBoard());
  await player.fromMenu("My puzzles");
  await expect(player.dialog).not.toContainText("Daily Hard");
  await phone.page.context().close();
});

test("a challenge is covered until Start, shows the friend's pace, and is answered", async ({ player, page, browser, site }) => {
  await player.open();
  await player.win();
  const friend = new Player(await browser.newPage(), site);
  await friend.page.goto(await challenge(player, "Challenge a friend", "<b>Ann</b>"));
  await expect(friend.page.locator(".cover")).toContainText(/<b>Ann<\/b>.*solved this puzzle in 0:\d\d/);
  await expect(friend.cells).toHaveCount(0);
  await friend.button("Start").click();
  await expect(friend.page.getByRole("img", { name: /your friend had filled/ })).toBeVisible();
  await friend.study();
  await friend.enter(friend.blanks[0], friend.wrongDigit(friend.blanks[0]));
  await friend.win();
  await expect(friend.page.locator("#result")).toContainText(/<b>Ann<\/b>.*your friend.*0 mistakes/i);

  await page.goto(await challenge(friend, "Reply", "Bo"));
  await expect(page.locator("#result")).toContainText(/Bo.*friend.*1 mistake/);
  await player.button("Rematch").click();
  await expect.poll(() => player.readGivens()).not.toBe(player.givens);
  await friend.page.close();
});
