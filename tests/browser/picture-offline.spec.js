import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { choosePicture, drawPuzzle, expectRead, openEnter } from "./support/pictures.js";
import { cacheNames, cached, nextRelease } from "./support/releases.js";
import { DIST, gate } from "./support/server.js";
import { generate } from "./support/sudoku.js";

const [GIVENS, OTHER] = [generate("medium"), generate("hard", 2)];

test.use({ serviceWorkers: "allow", expectedErrors: /scanner|ERR_FAILED/ });

const ofScanner = (names) => names.filter((name) => name.includes("scanner"));

function keptAddresses(page) {
  return page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url);
  });
}

async function read(player, givens) {
  await player.page.goto(`${player.site.url}#/help`);
  await choosePicture(player, await drawPuzzle(player.page, givens));
  await expectRead(player, givens);
  await player.close();
}

async function offerUpdate(player) {
  player.site.folder = nextRelease(test.info().outputPath("next"));
  await player.setHidden(false);
  await expect(player.notice).toContainText("A new version");
}

async function acceptUpdate(player) {
  await player.button("Update").click();
  await expect(player.page).toHaveTitle("The next release");
  await expect.poll(() => cacheNames(player.page)).toHaveLength(1);
}

/** Sends what a share sheet would, as the manifest describes it. */
async function share({ page, site }, { file, text = "", url = "" }, beforeSending = () => {}) {
  const target = JSON.parse(readFileSync(join(DIST, "manifest.webmanifest"))).share_target;
  const { action, method, enctype, params } = target;
  await page.goto(site.elsewhere);
  await page.setContent(`<form action="${new URL(action, site.url)}" method="${method}" enctype="${enctype}">
    <input name="${params.text}" value="${text}"><input name="${params.url}" value="${url}">
    <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
  if (file) await page.locator("[type=file]").setInputFiles(file);
  beforeSending();
  await page.getByRole("button", { name: "Share" }).click();
}

test("the reader comes at its first use, once, and then works offline and after an update", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  await openEnter(player);
  await expect(player.dialog.getByLabel("Choose a file")).toBeAttached();
  expect(ofScanner(site.requests)).toEqual([]);
  await player.close();
  await read(player, GIVENS);
  await page.reload();
  await read(player, OTHER);
  expect(ofScanner(site.requests)).toHaveLength(2);

  await offerUpdate(player);
  site.stop();
  await acceptUpdate(player);
  await read(player, GIVENS);
});

test("an update brings no reader to someone who has never used it, and the old page says what to do", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  await offerUpdate(player);
  expect(ofScanner(site.requests)).toEqual([]);
  await openEnter(player);
  await choosePicture(player, await drawPuzzle(page, GIVENS));
  await expect(player.dialog).toContainText("needs the new version");
  await player.close();
  await page.reload();
  await expect(page).toHaveTitle("The next release");
  expect(ofScanner(await keptAddresses(page))).toEqual([]);
  await read(player, GIVENS);
});

test("a reader that came before the service worker is kept too", async ({ player, page, site }) => {
  const { promise, resolve } = gate();
  site.alter = async (name, body) => (name === "service-worker.js" && (await promise), body);
  await player.open();
  await read(player, GIVENS);
  resolve();
  await expect.poll(async () => ofScanner(await keptAddresses(page))).toHaveLength(2);
  site.stop();
  await page.reload();
  await read(player, OTHER);
});

test("a damaged reader is not kept, and offline before a first use the puzzle can still be typed", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  await openEnter(player);
  const file = await drawPuzzle(page, GIVENS);
  const refusal = player.dialog.getByText("It needs a connection the first time.");
  site.alter = (name, body) => (name.endsWith("scanner_bg.wasm") ? body.subarray(0, 5000) : body);
  await choosePicture(player, file);
  await expect(refusal).toBeVisible();
  expect((await keptAddresses(page)).filter((address) => address.endsWith("scanner_bg.wasm"))).toEqual([]);

  site.stop();
  await page.reload();
  await choosePicture(player, file);
  await expect(refusal).toBeVisible();
  await player.button("Type it in").click();
  await expect(player.dialog.getByRole("gridcell").first()).toBeFocused();
  await page.keyboard.type(GIVENS);
  await expectRead(player, GIVENS);
});

test("a shared picture is read offline, only once, and reaches neither the server nor a cache", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  await read(player, OTHER);
  const kept = await keptAddresses(page);
  await share(player, { file: await drawPuzzle(page, GIVENS) }, site.stop);
  await expectRead(player, GIVENS);
  expect(await keptAddresses(page)).toEqual(kept);

  await player.button("Clear").click();
  await page.reload();
  await expectRead(player, ".".repeat(81));
  const stillHeld = await page.evaluate(() => {
    navigator.serviceWorker.controller.postMessage("give shared");
    return new Promise((resolve) => navigator.serviceWorker.addEventListener("message", ({ data }) => resolve(Boolean(data))));
  });
  expect(stillHeld).toBe(false);
});

test("a shared text or link is read, and an empty share opens Enter a puzzle", async ({ player, page, site }) => {
  await player.open();
  await cached(page);
  await share(player, {});
  await expect(player.dialog.getByLabel("Choose a file")).toBeAttached();
  await share(player, { text: GIVENS });
  await expectRead(player, GIVENS);
  await share(player, { text: "Try this one", url: `${site.url}#p=${OTHER}` });
  await expectRead(player, OTHER);
  expect(site.requests.filter((name) => /share-target|scanner/.test(name))).toEqual([]);
});
