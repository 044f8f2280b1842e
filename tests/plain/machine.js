import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import { test } from "@playwright/test";

import { ROOT } from "../browser/support/server.js";

/** What most people lack, and whatever could install it. */
const HIDDEN = ["micromamba", "node", "nodejs", "npm", "npx", "wasm-opt", "wasm-bindgen", "apt-get", "sudo", "curl"];

/** This machine, with a `PATH` that lacks `HIDDEN` and `lacking`, and that has a shell script for each of `stubs`. */
export function plainMachine({ lacking = [], stubs = {} } = {}) {
  const [bin, tools] = ["bin", "tools"].map((name) => test.info().outputPath(name));
  mkdirSync(bin);
  for (const [name, script] of Object.entries(stubs)) writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const taken = new Set([...HIDDEN, ...lacking, ...Object.keys(stubs)]);
  for (const folder of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((name) => !taken.has(name))) {
      symlinkSync(join(folder, name), join(bin, name));
      taken.add(name);
    }
  }

  const start = (script, args = [], env = {}) => {
    const child = spawn(join(ROOT, "scripts", script), args, { env: { ...process.env, CI: "", PATH: bin, NINEFOLD_TOOLS: tools, ...env } });
    const running = { child, output: "" };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (running.output += text));
    return running;
  };
  const run = async (script, env) => {
    const running = start(script, [], env);
    const [status] = await once(running.child, "close");
    return { status, output: running.output };
  };
  return { start, run };
}
