import { expect, test } from "./support/fixtures.js";

const INPUTS = 5000;
const KEYS = [..."123456789123456789nnwasdefhgkrlbixczzvtp,.?", "Backspace", "Escape", "Enter", "Tab", "Home", "Shift+ArrowDown", "Shift+Digit4", "Control+z", "Control+y"];

function seeded(state) {
  return (below) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
}

/** The middle of one of the controls that a person could press just now. */
function pickControl(roll) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, input:not([type=file])")].filter((control) => control.checkVisibility());
  const control = controls[roll % controls.length];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

test("5,000 random inputs raise no error, and memory levels off", async ({ player, page, context }) => {
  test.setTimeout(420_000);
  await page.addInitScript(() => (window.print = () => {}));
  page.on("filechooser", () => {});
  await player.open();
  const [session, random, board] = [await context.newCDPSession(page), seeded(9), await page.locator("#board").boundingBox()];
  const spot = () => [board.x + random(board.width), board.y + random(board.height)];
  const samples = [];
  for (let input = 1; input <= INPUTS; input += 1) {
    const roll = random(100);
    if (roll < 62) await page.keyboard.press(KEYS[random(KEYS.length)]);
    else if (roll < 78) await page.mouse.click(...spot());
    else if (roll < 98) await page.mouse.click(...(await page.evaluate(pickControl, random(1000))));
    else for (const step of ["down", "up"]) await page.mouse.move(...spot()).then(() => page.mouse[step]());
    if (input % 500 === 0) {
      await page.keyboard.press("Escape");
      await expect(player.dialog).toBeHidden();
      await session.send("HeapProfiler.collectGarbage");
      const wasm = await page.evaluate(async () => {
        const app = await import(new URL("app.js", document.getElementById("start").src));
        return (await app.default()).memory.buffer.byteLength;
      });
      samples.push({ wasm, heap: (await session.send("Runtime.getHeapUsage")).usedSize, ...(await session.send("Memory.getDOMCounters")) });
    }
  }
  await expect(page.locator("#board")).toBeVisible();
  const growth = (measure) => Math.min(...samples.slice(-3).map((sample) => sample[measure])) - Math.max(...samples.slice(2, 5).map((sample) => sample[measure]));
  const allowed = { heap: 1_000_000, nodes: 300, jsEventListeners: 60 };
  for (const [measure, most] of Object.entries(allowed)) expect(growth(measure), JSON.stringify(samples)).toBeLessThan(most);
  // Wasm memory never shrinks, so it leaps whenever chance first opens a heavy screen. A leak grows it between most samples.
  const rises = samples.slice(1).filter(({ wasm }, before) => wasm - samples[before].wasm > 100_000);
  expect(rises.length, JSON.stringify(samples)).toBeLessThan(samples.length / 2);
});
