// The reader, on what Ninefold itself shows and prints.
import { writeFileSync } from "node:fs";

import { PHONE, test } from "./support/fixtures.js";
import { choosePicture, expectRead, openEnter, png } from "./support/pictures.js";
import { runReader } from "./support/readers.js";
import { generate } from "./support/sudoku.js";

const THEMES = ["Light", "Dark", "Light, high contrast", "Dark, high contrast"];
const SCREENS = { desktop: {}, phone: { ...PHONE, deviceScaleFactor: 3 } };

async function readBack(player, picture, givens, entries) {
  writeFileSync(test.info().outputPath("picture.png"), picture);
  await openEnter(player);
  await choosePicture(player, png(picture));
  await expectRead(player, givens, entries);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(() => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const [index, theme] of THEMES.entries()) {
      test(`a ${screen}'s screenshot in ${theme} gives the givens and the entries, and no notes`, async ({ player, page }) => {
        await player.open(generate("medium", index + 1));
        const [name, contrast] = theme.split(", ");
        await player.openAllSettings();
        await player.dialog.getByRole("radio", { name, exact: true }).check();
        await player.dialog.getByRole("checkbox", { name: "High contrast" }).setChecked(Boolean(contrast));
        await player.close();
        const entries = Array(81).fill(".");
        const [wrong, ...others] = player.blanks.filter((_, place) => place % 4 === 0);
        for (const [place, notes] of ["5", "12", "2468", "123456789"].entries()) await player.note(player.blanks[place * 12 + 1], notes);
        await player.enter(wrong, (entries[wrong] = player.wrongDigit(wrong)));
        // The last stays selected, with its peers and its like tinted.
        for (const cell of others) await player.enter(cell, (entries[cell] = player.solution[cell]));
        await readBack(player, await page.screenshot({ animations: "disabled" }), player.givens, entries.join(""));
      });
    }
  });
}

test("a printed sheet gives its puzzle", async ({ player, page }) => {
  await player.open(generate("expert"));
  const input = await page.pdf({ preferCSSPageSize: true });
  await readBack(player, runReader("pdftoppm", ["-png", "-r", "150", "-singlefile", "-"], { input, maxBuffer: 1 << 26 }), player.givens);
});
