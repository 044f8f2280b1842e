// What a first visit fetches before its first move, until it works offline, and for its first picture, with brotli and
// with gzip. Fails over a budget, which is for brotli, in English or in the heaviest language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { CODES, catalogue } from "../../tests/browser/support/catalogues.js";
import { cached, folderOf } from "../../tests/browser/support/releases.js";
import { DIST } from "../../tests/browser/support/server.js";
import { withBrowser } from "./support.js";

const [FIRST_MOVE_BUDGET, OFFLINE_BUDGET, SCANNER_BUDGET] = [255_000, 1_220_000, 420_000];

const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

/** Brotli is slow, and the two languages' visits share nearly every file. */
const weights = new Map();

function weigh(body) {
  const key = body.toString("base64");
  if (!weights.has(key)) weights.set(key, brotliCompressSync(body).length);
  return weights.get(key);
}

function heaviestLanguage() {
  const folder = join(DIST, folderOf(DIST));
  const weight = (code) => ["first", "later"].reduce((sum, part) => sum + weigh(readFileSync(join(folder, `words-${part}-${code}.json`))), 0);
  return CODES.map((code) => [weight(code), code]).sort(([one], [other]) => other - one)[0][1];
}

async function visit(browser, site, locale) {
  const [say, sizes] = [catalogue(locale), new Map()];
  site.alter = (name, body) => (sizes.has(name) || sizes.set(name, { brotli: weigh(body), gzip: gzipSync(body).length }), body);
  const listed = new Set();
  const report = (moment, budget) => {
    for (const [name, size] of sizes) if (!listed.has(name)) console.log(`${kB(size.brotli)}  ${name}`);
    for (const name of sizes.keys()) listed.add(name);
    const [total, gzipped] = ["brotli", "gzip"].map((coding) => [...sizes.values()].reduce((sum, size) => sum + size[coding], 0));
    console.log(`${kB(total)}  ${moment} in ${locale}, of a budget of ${budget / 1000}; with gzip ${kB(gzipped).trim()}\n`);
    if (total > budget) process.exitCode = 1;
  };

  const page = await browser.newPage({ locale });
  // The page fetches the rest two frames after its first puzzle. With no frames, what it needed is all that it asks for.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto(site.url);
  await page.locator(".cell.given").first().waitFor();
  await page.keyboard.type("en1");
  await page.locator(".note").first().waitFor();
  await page.waitForTimeout(500);
  // Headless Chromium does not ask for these, and other browsers do.
  for (const name of ["icon.svg", "manifest.webmanifest"]) await fetch(site.url + name);
  report("before the first move", FIRST_MOVE_BUDGET);

  // Each file counts once, as with the caching headers of docs/deploying.md.
  const whole = await browser.newPage({ locale });
  await whole.goto(site.url);
  await cached(whole);
  await whole.waitForTimeout(1000);
  report("until it works offline", OFFLINE_BUDGET);

  sizes.clear();
  await whole.getByRole("button", { name: say("new_game") }).click();
  await whole.getByRole("button", { name: say("enter_a_puzzle") }).click();
  await whole.getByLabel(say("choose_a_file")).setInputFiles({ name: "page.png", mimeType: "image/png", buffer: await page.screenshot() });
  await whole.locator("dialog canvas").first().waitFor({ state: "attached" });
  report("at the first picture", SCANNER_BUDGET);
}

for (const locale of ["en", heaviestLanguage()]) await withBrowser((browser, site) => visit(browser, site, locale));
