// Opening New game and making a winning move, with storage nearly full of results and unfinished games.
import { Player } from "../../tests/browser/support/fixtures.js";
import { currentKey, install, stock, unfinished } from "../../tests/browser/support/saves.js";
import { report, seeds, withBrowser } from "./support.js";

const [RESULTS, UNFINISHED] = [45_000, 2500];

/** From the event that `act` causes to the end of the first frame that has `selector` in it. */
async function time(page, type, selector, act) {
  await page.evaluate(([type, selector]) => {
    window.timed = new Promise((resolve) => {
      const watch = ({ timeStamp }) => {
        const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(look));
        requestAnimationFrame(look);
      };
      window.addEventListener(type, watch, { capture: true, once: true });
    });
  }, [type, selector]);
  await act();
  return page.evaluate(() => window.timed);
}

async function savedGame(page) {
  const storage = await page.evaluate(() => ({ ...localStorage }));
  return storage[currentKey(storage)];
}

await withBrowser(async (browser, site) => {
  const page = await browser.newPage();
  const player = new Player(page, site);
  await player.open();
  await player.enter(player.blanks[0]);
  const begun = await savedGame(page);
  await player.win();
  const won = await savedGame(page);
  await player.newGame("Easy");
  await player.leave();
  await page.evaluate(install, { ...stock(won, RESULTS), ...unfinished(begun, UNFINISHED) });

  const [opening, winning] = [[], []];
  for (const run of seeds(10)) {
    // Each run is the first of its visit, but not in the visit's first second.
    await player.open();
    await page.waitForTimeout(1000);
    opening[run - 1] = await time(page, "click", "dialog[open] .order .wraps", () => player.button("New game").click());
    await player.close();
    await player.fill(1);
    winning[run - 1] = await time(page, "keydown", "#result-verdict", () => player.fill());
    await player.newGame("Easy");
    await player.leave();
  }
  const load = `${RESULTS} results and ${UNFINISHED} unfinished games`;
  report(`New game opens, with ${load}`, opening);
  report(`a winning move, with ${load}`, winning);
});
