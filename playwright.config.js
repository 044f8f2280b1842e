import { defineConfig } from "@playwright/test";

import { launchOptions, wholeBrowser } from "./tests/browser/support/chromium.js";

export default defineConfig({
  projects: [
    // Keeping the site for use offline takes an eighth of a test's time, so only the files that ask for it do that.
    { name: "chromium", testDir: "tests/browser", use: { serviceWorkers: "block" } },
    { name: "engines", testDir: "tests/engines", timeout: 180_000 },
    { name: "plain", testDir: "tests/plain" },
    { name: "upgrade", testDir: "tests/upgrade" },
    {
      name: "speech",
      testDir: "tests/speech",
      timeout: 180_000,
      use: { headless: false, launchOptions: { ...wholeBrowser, args: [...wholeBrowser.args, "--force-renderer-accessibility"] } },
    },
  ],
  fullyParallel: true,
  // One more than a small machine has cores, as a test spends some of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 800 } },
});
