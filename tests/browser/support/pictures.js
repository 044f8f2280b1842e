import { expect } from "./fixtures.js";

/** Where `drawPuzzle` puts the grid's corners, clockwise, as fractions of the picture. */
export const CORNERS = [[0.25, 0.1], [0.85, 0.1], [0.85, 0.9], [0.25, 0.9]];

/** A file with a puzzle printed on grey paper. Without its lines, there is no grid to find. */
export async function drawPuzzle(page, givens, { mimeType = "image/png", hasLines = true, width = 1200 } = {}) {
  const address = await page.evaluate(
    ([givens, mimeType, hasLines, width]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height: width * 0.75 });
      const context = canvas.getContext("2d");
      context.scale(width / 1200, width / 1200);
      context.fillStyle = "#e4e0d6";
      context.fillRect(0, 0, 1200, 900);
      context.translate(300, 90);
      Object.assign(context, { fillStyle: "#222", font: "54px sans-serif", textAlign: "center" });
      for (let line = 0; hasLines && line <= 9; line++) {
        const weight = line % 3 ? 2 : 6;
        context.fillRect(line * 80 - weight / 2, -3, weight, 726);
        context.fillRect(-3, line * 80 - weight / 2, 726, weight);
      }
      [...givens].forEach((digit, cell) => digit !== "." && context.fillText(digit, (cell % 9) * 80 + 40, Math.floor(cell / 9) * 80 + 60));
      return canvas.toDataURL(mimeType, 0.9);
    },
    [givens, mimeType, hasLines, width],
  );
  expect(address).toMatch(`data:${mimeType};`);
  return { name: mimeType.replace("image/", "puzzle."), mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

export const png = (buffer) => ({ name: "picture.png", mimeType: "image/png", buffer });

export const openEnter = (player) => player.fromMenu("Enter a puzzle");

export const choosePicture = (player, file) => player.dialog.getByLabel("Choose a file").setInputFiles(file);

/** Waits until the board of the editor holds these two layers. */
export async function expectRead(player, givens, entries = ".".repeat(81)) {
  const layers = async () => {
    const names = await player.dialog.locator("[role=gridcell] .spoken").allTextContents();
    const layer = (isGiven) => names.map((name) => (name.includes(", given") === isGiven && name.match(/: (\d)/)?.[1]) || ".").join("");
    return [layer(true), layer(false)];
  };
  await expect.poll(layers, { timeout: 30_000 }).toEqual([givens, entries]);
}
