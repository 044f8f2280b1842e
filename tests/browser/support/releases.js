import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, ROOT } from "./server.js";

export const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { timeout: 60_000 });
export const folderOf = (site) => readdirSync(site).find((name) => name.startsWith("build-"));
export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Stages the built files again with one change, and lets the real build step package them. */
export function nextRelease(folder) {
  const build = folderOf(DIST);
  mkdirSync(folder, { recursive: true });
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.includes(build) });
  cpSync(join(DIST, build), folder, { recursive: true });
  cpSync(join(ROOT, "assets/service-worker.js"), join(folder, "service-worker.js"));
  writeFileSync(join(folder, "index.html"), readFileSync(join(DIST, "index.html"), "utf8").replaceAll(build, "BUILD_FOLDER"));
  appendFileSync(join(folder, "start.js"), '\n;document.title = "The next release";');
  const step = "run --quiet --no-default-features --features site --bin site package".split(" ");
  execFileSync("cargo", step, { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: folder }, stdio: "pipe" });
  return folder;
}
