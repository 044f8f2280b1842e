import { expect, test } from "./support/fixtures.js";
import { gate } from "./support/server.js";
import { generate } from "./support/sudoku.js";
import { holdBack } from "./support/worker.js";

// Nothing may come from a cache, as these tests break what the server sends.
test.use({ serviceWorkers: "block", expectedErrors: /404|importScripts|status code is not ok/ });

const without = (pattern) => (name, body) => (pattern.test(name) ? null : body);
const whole = (_name, body) => body;

test("a worker that fails to load is reported, and can be tried again", async ({ player, page, site }) => {
  site.alter = without(/worker|starter/);
  await page.goto(site.url);
  await expect(player.notice).toContainText("The puzzle engine stopped");
  site.alter = whole;
  await player.button("Try again").click();
  await player.study();
});

test("if only the first puzzle's worker fails, the ordinary one steps in", async ({ player, site }) => {
  site.alter = without(/starter/);
  await player.open();
  await expect(player.notice).toBeEmpty();
});

for (const [fault, code] of [["dies", "throw new WebAssembly.RuntimeError('unreachable')"], ["hangs", "for (;;);"]]) {
  test(`a worker that ${fault} is replaced, and the hint is charged once`, async ({ player, page, site }) => {
    await player.open();
    await expect.poll(() => page.workers().length).toBe(1);
    site.headers = { "cache-control": "no-store" };
    site.alter = (name, body) => {
      if (!name.endsWith("start-worker.js")) return body;
      site.alter = whole;
      return `postMessage(true); onmessage = () => { ${code} };`;
    };
    await player.button("Hint").click();
    await expect.poll(() => player.readBoard(), { timeout: 40_000 }).not.toBe(player.givens);
    expect(site.alter).toBe(whole);
    await expect(player.button("Hint")).toHaveAccessibleDescription("4 left");
  });
}

for (const button of ["Restart", "Continue relaxed"]) {
  test(`${button} calls off the next puzzle`, async ({ player, page }) => {
    const release = await holdBack(page, "Generate");
    await player.open();
    await player.lose();
    await player.button("Next puzzle").click();
    await expect(page.getByText("Making a puzzle…")).toBeVisible();
    await player.button(button).click();
    await expect.poll(() => page.evaluate(() => window.held.length)).toBe(2);
    await release();
    await player.settle();
    expect(await player.readGivens()).toBe(player.givens);
  });
}

test("a link on a first visit survives a look at the menu", async ({ player, page, site }) => {
  const [release, givens] = [await holdBack(page, "OpenLink"), generate("hard")];
  await page.goto(`${site.url}#p=${givens}`);
  await player.button("Menu").click();
  await player.close();
  await expect.poll(release).toBe(1);
  await expect.poll(() => player.readGivens()).toBe(givens);
});

test("after New game twenty times, no late answer replaces the game under way", async ({ player, page, site }) => {
  const release = await holdBack(page, "Generate");
  await player.open();
  for (let press = 0; press < 20; press += 1) {
    await player.button("New game").click();
    await player.button("Start").click();
    if (press < 19) await page.keyboard.press("Escape");
  }
  const givens = generate("hard");
  await page.goto(`${site.url}#p=${givens}`);
  await expect.poll(() => player.readGivens()).toBe(givens);
  await player.study();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  expect(await release()).toBeGreaterThanOrEqual(20);
  await player.settle();
  expect(await player.readBoard()).toBe(board);
});

const brokenPieces = {
  "code is missing": without(/split_screens/),
  "words are missing": without(/words-later/),
  "words are damaged": (name, body) => (name.includes("words-later") ? "<html>" : body),
  "styles are missing": without(/later\.css/),
  "styles are damaged": (name, body) => (name.endsWith("later.css") ? "<html>" : body),
};
for (const [fault, alter] of Object.entries(brokenPieces)) {
  test(`a screen whose ${fault} is reported, and opens once it can`, async ({ player, page, site }) => {
    site.headers = { "cache-control": "max-age=600" };
    site.alter = alter;
    await page.goto(`${site.url}#/settings`);
    await expect(player.dialog.getByRole("alert")).toContainText("could not be loaded");
    await player.button("Try again").click();
    await expect(player.dialog.getByRole("alert")).toContainText("could not be loaded");
    site.alter = whole;
    await player.button("Try again").click();
    await expect(player.dialog).toContainText("Relaxed play");
    await expect(player.dialog.locator(".check").first()).toHaveCSS("display", "grid");
  });
}

test("a chunk waits for its styles, which take their place in the cascade", async ({ player, page, site }) => {
  const arrival = gate();
  site.alter = async (name, body) => (name.endsWith("later.css") && (await arrival.promise), body);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.instantiated = [];
    WebAssembly.instantiateStreaming = (response, imports) =>
      instantiateStreaming(response, imports).finally(async () => window.instantiated.push((await response).url));
  });
  await page.goto(`${site.url}#/settings`, { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => window.instantiated.some((address) => address.includes("split_screens")));
  await player.settle();
  await expect(player.dialog).toContainText("Loading");
  arrival.resolve();
  await expect(player.dialog).toContainText("Relaxed play");
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href.split("/").pop()));
  expect(sheets).toEqual(["style.css", "later.css", "print.css"]);
});

test("a download that stalls is reported, and used once it arrives", async ({ player, page, site }) => {
  const arrival = gate();
  site.alter = async (name, body) => (name.includes("split_panels") && (await arrival.promise), body);
  await page.clock.install();
  await player.open();
  await player.button("Menu").click();
  await expect(player.dialog).toContainText("Loading");
  await page.clock.fastForward(21_000);
  await expect(player.dialog.getByRole("alert")).toContainText("could not be loaded");
  await player.button("Try again").click();
  arrival.resolve();
  await expect(player.button("Settings")).toBeVisible();
});

test("with no chunk but the first a game is played to its end, and no hint is charged", async ({ player, page, site }) => {
  site.alter = without(/split_|chunk_/);
  await player.open();
  await player.button("Hint").click();
  await expect(player.announcement).toContainText("Check your connection");
  await expect(player.button("Hint")).toHaveAccessibleDescription("5 left");
  await player.fill();
  await expect(page.locator(".panel")).toContainText("could not be loaded");
  site.alter = whole;
  await player.button("Try again").click();
  await expect(page.getByRole("region", { name: "Solved" })).toContainText("A new record");
});

const failures = {
  "is missing": [({ site }) => (site.alter = without(/app_bg/)), "Check your connection"],
  "is damaged": [({ site }) => (site.alter = (name, body) => (name.endsWith("app_bg.wasm") ? body.subarray(0, 9000) : body)), "damaged"],
  "lacks its words": [({ site }) => (site.alter = without(/words-first/)), "Check your connection"],
  "has damaged words": [({ site }) => (site.alter = (name, body) => (name.includes("words-first") ? "<html>" : body)), "damaged"],
  "is unsupported": [({ page }) => page.addInitScript(() => delete window.WebAssembly), "needs WebAssembly"],
};
for (const [fault, [cause, message]] of Object.entries(failures)) {
  test(`if wasm ${fault} there is a message, and the save is intact`, async ({ player, page, site }) => {
    await player.open();
    await player.enter(player.blanks[0]);
    await player.leave();
    const saved = await player.storage();
    await cause(player);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await player.storage()).toEqual(saved);
  });
}

test("a trap inside the module gives a message, and Reload returns to the last move", async ({ player, page, site }) => {
  await page.clock.install();
  await player.open();
  await player.enter(player.blanks[0]);
  const board = await player.readBoard();
  await player.cell(player.blanks[1]).click();
  // A panic ends in this error, thrown through the module's frames with its state half changed.
  await page.evaluate(() => {
    const { now } = performance;
    const trap = () => {
      performance.now = now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    addEventListener("keydown", () => (performance.now = trap), { capture: true, once: true });
  });
  await page.keyboard.press(player.solution[player.blanks[1]]);
  await expect(page.getByRole("alert")).toContainText("met an error");
  expect(site.errors.splice(0)).toEqual(["RuntimeError: unreachable"]);
  const saved = await player.storage();
  await page.clock.runFor(6000);
  expect(await player.storage()).toEqual(saved);
  await player.button("Reload").click();
  await expect.poll(() => player.readBoard()).toBe(board);
});

test("a link stays in the address until it opens, however slowly the engine comes, and hides the game before", async ({ player, page, site }) => {
  await page.clock.install();
  await player.open();
  await player.enter(player.blanks[0]);
  await player.leave();
  const [arrival, givens] = [gate(), generate("hard")];
  site.requests.length = 0;
  site.alter = async (name, body) => (/worker\w*_bg/.test(name) && (await arrival.promise), body);
  await page.goto(`${site.url}#p=${givens}`);
  await expect(page.getByText("Opening the puzzle…")).toBeVisible();
  await expect.poll(() => site.requests.join()).toMatch(/worker\w*_bg/);
  await page.clock.fastForward(40_000);
  expect([page.url(), await player.readBoard()]).toEqual([`${site.url}#p=${givens}`, ".".repeat(81)]);
  await expect(player.notice).toBeEmpty();
  arrival.resolve();
  await expect.poll(() => player.readGivens()).toBe(givens);
  await expect(page).toHaveURL(site.url);
});

test("a link that no engine answers can be tried again", async ({ player, page, site }) => {
  const givens = generate("hard");
  site.alter = without(/worker/);
  await page.goto(`${site.url}#p=${givens}`);
  await expect(player.notice).toContainText("That link could not be opened");
  site.alter = whole;
  await player.button("Try again").click();
  await expect.poll(() => player.readGivens()).toBe(givens);
  await expect(player.notice).toBeEmpty();
});

const oldBrowsers = {
  "the start script is missing": ({ site }) => (site.alter = without(/start\.js/)),
  "the browser cannot parse the start script": ({ site }) => (site.alter = (name, body) => (name.endsWith("start.js") ? `${body} ?!` : body)),
  "the browser has no container queries": ({ page }) => page.addInitScript(() => (CSS.supports = () => false)),
  "the browser has no wasm SIMD": ({ page }) => page.addInitScript(() => (WebAssembly.validate = () => false)),
};
test.describe(() => {
  test.use({ expectedErrors: /404|SyntaxError/ });

  for (const [fault, cause] of Object.entries(oldBrowsers)) {
    test(`if ${fault}, the oldest browsers are named and the saves left alone`, async ({ player, page, site }) => {
      await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
      await player.open();
      await player.enter(player.blanks[0]);
      await player.leave();
      const saved = await player.storage();
      await cause(player);
      await page.goto(site.url);
      await expect(page.getByText(/Safari 16\.4, Chrome 105, Firefox 110/).filter({ visible: true })).toHaveCount(1);
      await expect(page.locator("#frame")).toBeHidden();
      await player.leave();
      expect(await player.storage()).toEqual(saved);
    });
  }
});

test("markup in a link is shown as text", async ({ player, page, site }) => {
  await player.open();
  await page.goto(`${site.url}#p=<img src=x>`);
  await expect(player.notice).toContainText("Cell 1 has “<”");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the board's frame is painted before any wasm, in the place that the game then takes", async ({ player, page, site }) => {
  for (const [width, height] of [[360, 640], [390, 844], [844, 390], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    const arrival = gate();
    site.alter = async (name, body) => (name.endsWith(".wasm") && (await arrival.promise), body);
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    const frame = await page.locator("#frame .board").boundingBox();
    arrival.resolve();
    await player.study();
    expect(await page.locator("#board").boundingBox()).toEqual(frame);
    const shifts = () => new Promise((resolve) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      resolve(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
    });
    expect(await page.evaluate(shifts)).toBe(0);
  }
});

test("the board keeps its place while the workbench loads, and when it cannot", async ({ player, page, site }) => {
  await player.open();
  await player.flip("Expert tools", "Relaxed");
  await page.locator("#lens").waitFor();
  const { width } = await page.locator("#board").boundingBox();
  const arrival = gate();
  site.alter = async (name, body) => (name.includes("split_") ? arrival.promise : body);
  await page.reload({ waitUntil: "domcontentloaded" });
  await player.study();
  const isOnTop = async () => expect((await player.cell(0).boundingBox()).y - (await page.locator("#board").boundingBox()).y).toBeLessThan(width / 50);
  await isOnTop();
  arrival.resolve(null);
  await expect(page.getByText("could not be loaded").filter({ visible: true })).toHaveCount(1);
  await isOnTop();
});
