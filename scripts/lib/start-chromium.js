// Fails unless the tests' browsers start. Playwright's own build needs libraries that only root can install.
import { chromium } from "@playwright/test";

import { launchOptions, wholeBrowser } from "../../tests/browser/support/chromium.js";

for (const options of [launchOptions, wholeBrowser]) await (await chromium.launch(options)).close();
