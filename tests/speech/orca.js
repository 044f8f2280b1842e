// Runs the Orca screen reader, presses real keys through X, and hears what is spoken.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect } from "@playwright/test";

/** Orca has finished when it has been silent for this long. */
const SILENCE_MS = 1500;

export class Orca {
  /** Everything spoken since the last key. @type {string[]} */
  spoken = [];

  /** @returns {Promise<Orca>} */
  static async start() {
    const orca = new Orca();
    const preferences = mkdtempSync(join(tmpdir(), "orca-"));
    // Only a terminal gets its log line by line.
    orca.process = spawn("script", ["--quiet", "--command", `orca --replace --user-prefs ${preferences} --debug-file /dev/tty`, "/dev/null"]);
    let rest = "";
    orca.process.stdout.on("data", (chunk) => {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop();
      orca.spoken.push(...lines.flatMap((line) => line.match(/SPEECH OUTPUT: '(.*)' ?(voice=\w+)?\{/)?.[1] ?? []));
    });
    await expect.poll(() => orca.spoken.join(" "), { timeout: 60_000 }).toContain("Screen reader on");
    return orca;
  }

  /**
   * @param {string[]} keys by their names in X
   * @returns {void}
   */
  press(keys) {
    this.spoken = [];
    execFileSync("xdotool", ["key", "--delay", "300", ...keys]);
  }

  /** @returns {string} */
  speech() {
    return this.spoken.join(" | ");
  }

  /** Waits until it is silent. @returns {Promise<string>} */
  async finish() {
    for (let count = -1; count !== this.spoken.length; ) {
      count = this.spoken.length;
      await new Promise((resolve) => setTimeout(resolve, SILENCE_MS));
    }
    return this.speech();
  }

  /** @returns {void} */
  stop() {
    this.process.kill("SIGKILL");
  }
}
