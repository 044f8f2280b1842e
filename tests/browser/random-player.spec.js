import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "allow" });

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

/** Wasm memory never shrinks, so its size only tells of the heaviest screen so far. This takes away all that can be allocated within it. */
async function wasmBytesInUse() {
  const BLOCK = 60;
  const app = await import(new URL("app.js", document.getElementById("start").src));
  const { memory, __wbindgen_malloc: allocate, __wbindgen_free: free } = await app.default();
  const [size, blocks] = [memory.buffer.byteLength, []];
  while (memory.buffer.byteLength === size) blocks.push(allocate(BLOCK, 4));
  for (const block of blocks) free(block, BLOCK, 4);
  // The allocator keeps a word beside each block.
  return size - blocks.length * (BLOCK + 4);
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
      const [{ usedSize: heap }, { nodes, jsEventListeners }] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
      const onPage = await page.evaluate(() => document.evaluate("count(//node())", document).numberValue);
      samples.push({ wasm: await page.evaluate(wasmBytesInUse), heap, nodes, detached: nodes - onPage, jsEventListeners });
    }
  }
  await expect(page.locator("#board")).toBeVisible();
  const growth = (measure) => Math.min(...samples.slice(-3).map((sample) => sample[measure])) - Math.max(...samples.slice(2, 5).map((sample) => sample[measure]));
  // Chance decides whether the board is full of notes at a sample, and those are over a thousand nodes.
  const allowed = { wasm: 400_000, heap: 1_000_000, nodes: 2000, detached: 300, jsEventListeners: 60 };
  for (const [measure, most] of Object.entries(allowed)) expect(growth(measure), JSON.stringify(samples)).toBeLessThan(most);
});
