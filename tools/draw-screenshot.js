// Takes the README's picture of dist/: a desktop with a hint, and a phone beside it. Run it from the root.
import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/support/chromium.js";
import { Player } from "../tests/browser/support/fixtures.js";
import { serve } from "../tests/browser/support/server.js";
import { EASY } from "../tests/browser/support/sudoku.js";

const EXPERT = "491857326..5....94..6.3.51......89.2.58.9..319......7..89...2.3..2....8...72861.9";

const [browser, site] = [await chromium.launch(launchOptions), await serve()];

/**
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {(player: Player) => Promise<void>} play
 * @returns {Promise<string>} an image element
 */
async function picture(device, play) {
  const page = await browser.newPage({ ...device, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await play(new Player(page, site));
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="height: 640px; border: 1px solid #888; border-radius: 18px">`;
}

const desktop = await picture({ viewport: { width: 1100, height: 800 } }, async (player) => {
  await player.open(EXPERT);
  await player.page.keyboard.press("g");
  await player.button("Next").waitFor();
  await player.page.keyboard.type("gg");
  await player.button("Apply").waitFor();
});
const phone = await picture({ viewport: { width: 390, height: 760 }, colorScheme: "dark" }, async (player) => {
  await player.open(EASY);
  await player.note(player.blanks.at(-1), "146");
  await player.fill(38);
  await player.page.waitForTimeout(1200);
});

const page = await browser.newPage({ viewport: { width: 1236, height: 642 } });
await page.setContent(`<body style="margin: 0; display: flex; justify-content: space-between">${desktop}${phone}`);
await page.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
site.stop();
