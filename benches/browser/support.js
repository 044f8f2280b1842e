import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

export const corpus = (name) => join(process.env.NINEFOLD_CORPUS, name);

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** The value that this share of the samples does not exceed. */
export const percentile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export function report(name, samples, unit = "ms") {
  const at = (share) => `${percentile(samples, share).toFixed(1)} ${unit}`;
  console.log(`${name}: median ${at(0.5)}, p95 ${at(0.95)}, p99 ${at(0.99)}, max ${at(1)} (n = ${samples.length})`);
}

export const playable = (page) => page.getByRole("gridcell", { name: /given/ }).first().waitFor();

/** Waits until the puzzles that the game makes ahead are out of the way. */
export const settled = (page) => playable(page).then(() => page.waitForTimeout(1500));

/** Runs `measure` against the release build in dist/. */
export async function withBrowser(measure) {
  const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
  try {
    await measure(browser, site);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** The same, with a game open and settled. */
export function withGame(measure) {
  return withBrowser(async (browser, site) => {
    const page = await browser.newPage();
    await page.goto(site.url);
    await settled(page);
    await measure(page);
  });
}

/** Gives a function that lists the main thread's tasks of over 50 ms since now. */
export async function watchLongTasks(page) {
  await page.evaluate(() => {
    window.longTasks = [];
    const record = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(record).observe({ type: "longtask" });
  });
  return () => page.evaluate(() => window.longTasks);
}

/** The size of the newest worker's module. It never shrinks, so it is also the peak. */
export const workerBytes = (page) => page.workers().at(-1).evaluate(async () => (await self.eval("wasm_bindgen")()).memory.buffer.byteLength);
