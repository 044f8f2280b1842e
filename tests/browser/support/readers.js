import { execFileSync } from "node:child_process";

import { test } from "@playwright/test";

/** Runs one of poppler's, qpdf's or zbar's programs. Outside CI, a test whose program is missing is skipped. */
export function runReader(program, args, options) {
  try {
    return execFileSync(program, args, options);
  } catch (error) {
    test.skip(error.code === "ENOENT" && !process.env.CI, `${program} is missing`);
    throw error;
  }
}
