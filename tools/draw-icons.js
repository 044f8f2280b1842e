// Renders the PNG icons, and the picture for link previews, from assets/icon.svg. Run it from the root: node tools/draw-icons.js
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/support/chromium.js";

/** @type {string} */
const rounded = readFileSync("assets/icon.svg", "utf8");
/** Systems that cut their own shape want the corners filled. @type {string} */
const square = rounded.replace(/ rx="\d+"/, "");

const browser = await chromium.launch(launchOptions);
for (const [name, size, svg] of [["192", 192, rounded], ["512", 512, rounded], ["maskable", 512, square], ["apple", 180, square]]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; line-height: 0">${svg}`);
  await page.screenshot({ path: `assets/icon-${name}.png`, omitBackground: true });
}

/** @type {string} */
const givens = ".68..195.9..862..74..9....128....69..4..9..1..91....257....9..61..687..4.361..57.";
/** @type {string[]} */
const cells = [...givens].map((digit, index) => {
  const [x, y] = [(index % 9) * 56, Math.floor(index / 9) * 56];
  const fill = index === 40 ? "#1a56c4" : digit === "9" ? "#dbe7fd" : "#fff";
  return `<rect x="${x}" y="${y}" width="56" height="56" fill="${fill}" stroke="#bfc3cc"/>
    <text x="${x + 28}" y="${y + 41}" fill="${index === 40 ? "#fff" : "#191c23"}">${digit.replace(".", "")}</text>`;
});
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(`
  <body style="margin: 0; height: 630px; display: flex; align-items: center; justify-content: space-evenly; background: #f6f4ef; color: #191c23">
    <div style="width: 440px">
      <div style="width: 112px">${rounded}</div>
      <div style="margin: 20px 0 12px; font: 600 92px/1.1 Palatino, Charter, Georgia, serif">Ninefold</div>
      <div style="font: 38px/1.3 system-ui, sans-serif; color: #555b67">A fresh Sudoku,<br>every day.</div>
    </div>
    <svg width="512" height="512" viewBox="-4 -4 512 512" style="font: 500 36px system-ui, sans-serif; text-anchor: middle">
      ${cells.join("")}
      <path d="M0 0h504v504H0zM168 0v504M336 0v504M0 168h504M0 336h504" fill="none" stroke="#191c23" stroke-width="4"/>
    </svg>`);
await page.screenshot({ path: "assets/preview.png" });
await browser.close();
