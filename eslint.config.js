import js from "@eslint/js";
import globals from "globals";

// The build puts a table in the place of each.
const filledIn = { BUILD_FILES: "readonly", BUILD_LANGUAGES: "readonly" };

export default [
  { ignores: ["dist/", "target/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...filledIn } } },
  { files: ["assets/start.js"], languageOptions: { ecmaVersion: 2020 } },
  // Tests and benchmarks run in Node.js and send functions to the page.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
