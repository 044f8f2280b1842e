// Starting up and answering keys, with the main thread slowed four times.
import { brotliCompressSync } from "node:zlib";

import { cached } from "../../tests/browser/support/releases.js";
import { currentKey, withMoves } from "../../tests/browser/support/saves.js";
import { playable, report, seeds, withBrowser } from "./support.js";

const [BYTES_A_MS, ROUND_TRIP_MS] = [200, 150];
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function slowPage(context) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    window.ready = new Promise((resolve) => {
      const look = () => document.querySelector(".given") && requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver((_, observer) => look() && observer.disconnect()).observe(document, { subtree: true, childList: true });
    });
  });
  return page;
}

/** The browser's own throttling misses workers, so the server plays the link: each file waits a round trip, then its turn. */
function slowLink(site) {
  const packed = new Map();
  let freeAt = 0;
  site.headers = { "content-encoding": "br", "cache-control": "max-age=600" };
  site.alter = async (name, body) => {
    if (!packed.has(name)) packed.set(name, brotliCompressSync(body));
    // The page itself also waits for TCP and TLS.
    await sleep(ROUND_TRIP_MS * (name === "index.html" ? 3 : 1));
    for (let left = packed.get(name).length; left > 0; left -= 4000) {
      freeAt = Math.max(freeAt, performance.now()) + Math.min(left, 4000) / BYTES_A_MS;
      await sleep(freeAt - performance.now());
    }
    return packed.get(name);
  };
}

/** From each key's own timestamp to the end of the frame that shows it, less the wait for that frame to begin. */
async function keyTimes(page) {
  await page.evaluate(() => {
    window.times = [];
    window.addEventListener("keydown", ({ timeStamp }) => {
      window.painted = new Promise((resolve) => {
        let handled;
        // This listener comes after the game's, and its microtask after the game's rendering.
        queueMicrotask(() => (handled = performance.now()));
        requestAnimationFrame(() => {
          const begun = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(window.times.push([handled - timeStamp + performance.now() - begun, performance.now() - timeStamp, handled - timeStamp]));
          port2.postMessage(null);
        });
      });
    });
  });
  for (let turn = 0; turn < 60; turn += 1) {
    for (const key of ["e", "Shift+Digit5", "Control+z"]) {
      const [modifier, main] = key.includes("+") ? key.split("+") : [null, key];
      if (modifier) await page.keyboard.down(modifier).then(() => page.evaluate(() => window.painted.then(() => window.times.pop())));
      await page.keyboard.press(main);
      await page.evaluate(() => window.painted);
      if (modifier) await page.keyboard.up(modifier);
      await sleep(40);
    }
  }
  return page.evaluate(() => window.times);
}

await withBrowser(async (browser, site) => {
  slowLink(site);
  const [cold, warm] = [[], []];
  for (const run of [0, ...seeds(10)]) {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const page = await slowPage(context);
    await page.goto(site.url);
    const first = await page.evaluate(() => window.ready);
    await cached(page);
    await page.reload();
    // The first run only fills the server's store of compressed files.
    if (run > 0) [cold[run - 1], warm[run - 1]] = [first, await page.evaluate(() => window.ready)];
    await context.close();
  }
  report("playable, cold link", cold);
  report("playable, from cache", warm);

  const empty = await slowPage(await browser.newContext({ viewport: { width: 390, height: 844 } }));
  await empty.goto(site.elsewhere);
  await empty.evaluate(() => window.addEventListener("keydown", () => (document.body.textContent = performance.now())));
  report("work from key to paint, in a page of one word", (await keyTimes(empty)).map(([work]) => work));
  await empty.close();

  for (const moves of [0, 5000, 10_000]) {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const page = await slowPage(context);
    await page.goto(site.url);
    await playable(page);
    const blank = await page.getByRole("gridcell").evaluateAll((cells) => cells.findIndex((cell) => cell.textContent.endsWith("empty")));
    await cached(page);
    await page.goto(site.elsewhere);
    const storage = await page.evaluate(() => ({ ...localStorage }));
    const key = currentKey(storage);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, withMoves(storage[key], blank, moves)]);
    await page.goto(site.url);
    await playable(page);
    await page.keyboard.press("f");
    await sleep(3000);
    const times = await keyTimes(page);
    report(`work from key to paint, after ${moves} moves`, times.map(([work]) => work));
    report("  of which the game's own work", times.map(([, , script]) => script));
    report("  with the wait for the next frame", times.map(([, whole]) => whole));
    await context.close();
  }
});
