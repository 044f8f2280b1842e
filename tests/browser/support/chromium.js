import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** As `need_chromium` in scripts/lib/tools.sh looks for it. With none, Playwright takes its own. */
const installed = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? installed,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
