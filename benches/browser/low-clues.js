// Experts with 18 and 17 clues in one worker, and the memory that their search takes.
import { execFileSync } from "node:child_process";

import { generateInWorker } from "../../tests/browser/support/worker.js";
import { percentile, report, seeds, withGame, workerBytes } from "./support.js";

/** The median and the 95th percentile, in ms. */
const AIMS = [[0.5, 1000], [0.95, 4000]];

await withGame(async (page) => {
  let bytes;
  await page.exposeFunction("beforeWorkerEnds", async () => (bytes = await workerBytes(page)));
  for (const clues of [18, 17]) {
    const made = await generateInWorker(page, { grade: "expert", symmetry: "none", clues }, seeds(30));
    report(`expert, ${clues} clues`, made.map(({ ms }) => ms));
    const isMissed = ([share, aim]) => percentile(made.map(({ ms }) => ms), share) > aim;
    if (AIMS.some(isMissed)) console.log("  MISSED: the aims are 1 s and 4 s");
    const input = made.map(({ givens }) => `${givens}\n`).join("");
    const unique = execFileSync("qqwing", ["--solve", "--count-solutions", "--nosolution"], { input, encoding: "utf8" }).match(/is unique/g).length;
    console.log(`  ${new Set(made.map(({ givens }) => givens)).size} different, ${unique} unique by QQWing, ${(bytes / 1e6).toFixed(1)} MB at most`);
  }
});
