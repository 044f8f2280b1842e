import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** With none, Playwright takes its own. */
const find = (names) =>
  process.env.CHROMIUM ?? names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The headless shell has the same engine, and runs the tests in little over half the time. */
export const launchOptions = { executablePath: find(["chromium-headless-shell", ...BROWSERS]), args };

/** For what the shell lacks: a window, a lasting profile, and installing an app. */
export const wholeBrowser = { executablePath: find(BROWSERS), channel: "chromium", args };
