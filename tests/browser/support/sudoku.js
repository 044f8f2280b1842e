import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { TARGET } from "./server.js";

/** Runs the native command, which scripts/test builds. */
export function ninefold(args, input) {
  const program = join(TARGET, "debug", "ninefold");
  return execFileSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

/** The same in every release, unlike a seed's puzzle. */
export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const generate = (grade, seed = 1) => ninefold(`generate --grade ${grade} --seed ${seed}`);
export const solve = (givens) => ninefold("solve", givens);
export const blanks = (grid) => [...grid].flatMap((digit, cell) => (digit === "." ? [cell] : []));
export const rowOf = (cell) => Math.floor(cell / 9);
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
export const arePeers = (a, b) => a !== b && (rowOf(a) === rowOf(b) || a % 9 === b % 9 || boxOf(a) === boxOf(b));
export const place = (cell) => `Row ${rowOf(cell) + 1}, column ${(cell % 9) + 1}`;
