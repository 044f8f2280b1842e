import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test } from "@playwright/test";

import { Player } from "../browser/support/fixtures.js";
import { serve } from "../browser/support/server.js";
import { plainMachine } from "./machine.js";

/** A stub that gives a version, and otherwise says how it was called. */
const program = (name, version) => `[ "$1" = --version ] && echo "${name} ${version}" || echo "ran ${name} $*"`;
const STUBBED_BUILD = { cargo: program("cargo", "1.96.0"), trunk: program("trunk", "0.21.14") };

test("scripts/play serves a game that can be won, with no micromamba, Node.js or wasm-opt", async ({ page }) => {
  test.setTimeout(900_000);
  const vacated = await serve();
  vacated.stop();
  const { port } = new URL(vacated.url);
  const play = plainMachine().start("play", ["--dist", test.info().outputPath("dist")], { PORT: port });
  try {
    const hasFinished = () => /server listening|ERROR/.test(play.output) || play.child.exitCode !== null;
    await expect.poll(hasFinished, { timeout: 840_000, intervals: [500] }).toBe(true);
    expect(play.output).toContain("The site will be correct, but heavier");
    const site = { url: `http://localhost:${port}/`, errors: [] };
    const player = new Player(page, site);
    await player.open();
    await player.newGame("Hard");
    await player.win();
    await player.fromMenu("Statistics");
    await expect(player.dialog).toContainText("Hard");
    expect(site.errors).toEqual([]);
  } finally {
    play.child.kill("SIGINT");
  }
});

const lacks = {
  "a linker": [{ lacking: ["cc"] }, "sudo apt install build-essential"],
  Rust: [{ lacking: ["cargo", "rustc", "rustup"] }, "https://rustup.rs"],
  "a new enough Rust": [{ stubs: { rustc: "echo rustc 1.87.9", rustup: "exit 1" } }, "rustup update stable"],
  "the wasm target": [{ stubs: { rustc: "echo rustc 1.100.0", rustup: "exit 1" } }, "rustup target add wasm32-unknown-unknown"],
  "a way to Trunk": [{ stubs: { trunk: program("trunk", "0.17.5"), cargo: "exit 1" } }, "cargo install --locked trunk"],
};
for (const [lack, [machine, advice]] of Object.entries(lacks)) {
  test(`without ${lack}, the build stops and says what to run`, async () => {
    const { status, output } = await plainMachine(machine).run("build", { CARGO_HOME: test.info().outputPath("nowhere") });
    expect([status, output.trim().split("\n").at(-1)]).toEqual([1, expect.stringContaining(advice)]);
  });
}

test("Trunk and wasm-opt are downloaded once, and an old wasm-opt does not stand in the way", async () => {
  const archive = (name, path, script) => {
    const folder = test.info().outputPath(`${name}-files`);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    execFileSync("tar", ["-czf", `${folder}.tar.gz`, "-C", folder, path]);
    return `'${folder}.tar.gz'`;
  };
  const trunk = archive("trunk", "trunk", '[ "$1" = --version ] && echo trunk 0.21.14 || echo "built with $(wasm-opt --version)"');
  const binaryen = archive("binaryen", "binaryen-version_121/bin/wasm-opt", "echo wasm-opt version 121");
  const curl = `while [ "$1" != --output ]; do shift; done; case "$3" in */trunk-rs/*) cp ${trunk} "$2" ;; *) cp ${binaryen} "$2" ;; esac`;
  const machine = plainMachine({ lacking: ["trunk"], stubs: { curl, "wasm-opt": "echo wasm-opt version 108" } });
  expect((await machine.run("build")).output).toMatch(/downloading.*\n.*downloading.*\nbuilt with wasm-opt version 121\n$/);
  expect(await machine.run("build")).toEqual({ status: 0, output: "built with wasm-opt version 121\n" });
});

test("scripts/test runs what it can and names the rest, which CI does not allow", async () => {
  const machine = plainMachine({ lacking: ["qpdf"], stubs: STUBBED_BUILD });
  const { status, output } = await machine.run("test");
  expect(status).toBe(0);
  expect(output).toContain("ran cargo test --locked -- --skip read_back::\n");
  expect(output).toMatch(/ran trunk build.*\n.*left out:\n- the tests that need qpdf.*apt install qpdf.*\n- the browser tests.*Node\.js/);

  const inCi = await machine.run("test", { CI: "true" });
  expect([inCi.status, inCi.output]).toEqual([1, expect.stringMatching(/^ninefold: CI may not leave out the tests that need qpdf.*\n$/)]);
});
