import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

import { parse } from "acorn";

import { expect, test } from "./support/fixtures.js";
import { folderOf } from "./support/releases.js";
import { DIST, ROOT, TARGET } from "./support/server.js";

const read = (...path) => readFileSync(join(...path), "utf8");

test("the minified start script is still JavaScript of 2020, which old browsers can run", () => {
  const script = read(DIST, folderOf(DIST), "start.js");
  expect(() => parse(script, { ecmaVersion: 2020 })).not.toThrow();
  expect(script).not.toContain("\n  ");
});

test("minifying changes no style rule", async ({ page }) => {
  const rules = (text) =>
    page.evaluate(async (text) => {
      const { cssRules } = await new CSSStyleSheet().replace(text);
      // A condition, and a value with a variable in it, keep their spelling.
      return [...cssRules].map(({ cssText }) => cssText.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ").replace(/ ?([,/*)]) ?/g, "$1").replace(/([(:]) /g, "$1"));
    }, text);
  const sources = [...read(ROOT, "index.html").matchAll(/rel="css" href="(.+?)"/g)].map(([, path]) => read(ROOT, path));
  const built = ["style.css", "later.css", "print.css"].map((name) => read(DIST, folderOf(DIST), name));
  expect(await rules(built.join(""))).toEqual(await rules(sources.join("")));
  expect(built.join("")).not.toContain("\n  ");
});

test("no file names a folder of the machine that built it", () => {
  const folders = [`${ROOT}src/`, `${TARGET}/`, `${homedir()}/.`, "/registry/src/"];
  for (const name of readdirSync(join(DIST, folderOf(DIST)))) {
    const contents = readFileSync(join(DIST, folderOf(DIST), name));
    expect(folders.filter((folder) => contents.includes(folder)), name).toEqual([]);
  }
});
