import { test as base, expect } from "@playwright/test";

import { serve } from "./server.js";
import { blanks, place, solve } from "./sudoku.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The buttons that lead to those screens which are not in the menu itself. */
const WAYS = { Custom: ["New game"], "Enter a puzzle": ["New game"], Backup: ["Menu", "Settings"], About: ["Menu", "Settings"] };

/** Plays through what a person can see and press. The site gathers the page's errors. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.cells = page.getByRole("gridcell");
    this.dialog = page.getByRole("dialog");
    this.announcement = page.getByRole("status").first();
    this.notice = page.getByRole("alert").first();
    this.clock = page.getByRole("timer");
    page.on("pageerror", (error) => site.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && site.errors.push(`${message.text()} ${message.location().url}`));
  }

  async open(givens) {
    await this.page.goto(this.site.url + (givens ? `#p=${givens}` : ""));
    if (givens) await expect.poll(() => this.readGivens()).toBe(givens);
    await this.study();
  }

  /** Closes the game, but keeps its storage within reach. */
  leave() {
    return this.page.goto(this.site.elsewhere);
  }

  /** Waits for a puzzle, and works out its solution. */
  async study() {
    await expect(this.page.getByRole("gridcell", { name: /given/ }).first()).toBeVisible();
    this.givens = await this.readGivens();
    this.solution = solve(this.givens);
    this.blanks = blanks(this.givens);
  }

  names() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.querySelector(".spoken").textContent));
  }

  async readGivens() {
    return (await this.names()).map((name) => name.match(/: (\d), given/)?.[1] ?? ".").join("");
  }

  async readBoard() {
    return (await this.names()).map((name) => name.match(/: (\d)/)?.[1] ?? ".").join("");
  }

  async seconds() {
    return (await this.clock.textContent()).split(":").reduce((total, part) => total * 60 + Number(part), 0);
  }

  waitForSecond(second) {
    return expect.poll(() => this.seconds(), { intervals: [100] }).toBeGreaterThanOrEqual(second);
  }

  /** Waits until the page has handled and drawn all that has reached it, before a check that nothing has changed. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    });
  }

  cell(index) {
    return this.cells.nth(index);
  }

  button(name, scope = this.page) {
    return scope.getByRole("button", { name: String(name), exact: true });
  }

  async fromMenu(name) {
    const [first, ...steps] = WAYS[name] ?? ["Menu"];
    await this.button(first).click();
    // Off their centres, which two of them can share: a second click on one spot would be a double click.
    for (const step of steps) await this.button(step, this.dialog).click({ position: { x: 12, y: 12 } });
    await this.button(name, this.dialog).click();
  }

  async visit(path) {
    await this.page.goto(`${this.site.url}#/${path}`);
    await expect(this.dialog).toBeVisible();
    await expect(this.dialog.locator(".loading")).toHaveCount(0);
  }

  /** From the result. */
  async openWalkthrough() {
    await this.button("Review").click();
    await this.dialog.getByRole("tab", { name: "Walkthrough" }).press("Enter");
    await expect(this.dialog.locator("#split-text")).toBeVisible();
  }

  async openAllSettings() {
    await this.fromMenu("Settings");
    await this.dialog.getByText("All settings").press("Enter");
  }

  /** Flips the checkboxes in Settings whose names start like these. */
  async flip(...names) {
    await this.openAllSettings();
    for (const name of names) await this.dialog.getByRole("checkbox", { name: new RegExp(`^${name}`) }).press("Space");
    await this.close();
  }

  /** Leaves a Hard on screen. */
  async discardAfterOneMove() {
    await this.enter(this.blanks[0]);
    await this.newGame("Hard");
    await this.fromMenu("My puzzles");
    await this.button("Discard").click();
    await this.close();
  }

  async close() {
    // Off its centre, which Menu can share: a second click on one spot would be a double click.
    await this.button("Close", this.dialog).click({ position: { x: 12, y: 12 } });
    await expect(this.dialog).toBeHidden();
    // The browser takes a moment to go back, which only a test could reload within.
    await expect(this.page).toHaveURL(/^[^#]*(#\/(hint|solution)|#p=.*)?$/);
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  selected() {
    return this.cells.evaluateAll((cells) => cells.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])));
  }

  async newGame(grade, symmetry) {
    const before = this.givens;
    await this.button("New game").click();
    if (symmetry) await this.chooseSymmetry(symmetry);
    await this.dialog.getByRole("radio", { name: new RegExp(`^${grade}`) }).check();
    await this.button("Start").click();
    await expect(this.dialog).toBeHidden();
    await expect.poll(() => this.readGivens()).not.toBe(before);
    await this.study();
  }

  /** For New game, which is open. */
  async chooseSymmetry(name) {
    await this.button("Custom").click();
    await this.dialog.getByRole("radio", { name, exact: true }).check();
    await this.button("Use this symmetry in New game too").press("Enter");
    await this.page.goBack();
    await expect(this.button("Custom")).toBeVisible();
  }

  wrongDigit(cell) {
    return String((Number(this.solution[cell]) % 9) + 1);
  }

  async enter(cell, digit = this.solution[cell]) {
    await this.cell(cell).click();
    await this.page.keyboard.press(digit);
  }

  async note(cell, digits) {
    await this.cell(cell).click();
    await this.page.keyboard.type(`n${digits}n`);
  }

  async expectCell(cell, text) {
    await expect(this.cell(cell)).toHaveAccessibleName(`${place(cell)}: ${text}`);
  }

  /** Fills in everything but the last `leaving` cells, by keyboard. */
  async fill(leaving = 0) {
    const board = await this.readBoard();
    const cells = this.blanks.filter((cell) => board[cell] !== this.solution[cell]);
    for (const cell of cells.slice(0, cells.length - leaving)) {
      await this.page.evaluate((cell) => document.querySelectorAll("[role=gridcell]")[cell].focus(), cell);
      await this.page.keyboard.press(this.solution[cell]);
    }
  }

  async win() {
    await this.fill();
    await expect(this.page.getByRole("heading", { name: "Solved" })).toBeVisible();
  }

  async lose() {
    // A hint may have filled one of the blanks.
    for (const cell of blanks(await this.readBoard()).slice(-3)) await this.enter(cell, this.wrongDigit(cell));
    await expect(this.page.getByRole("heading", { name: "Game over" })).toBeVisible();
  }

  /** Headless Chromium never hides a tab, so this tells the page what the browser would. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  // A test that breaks something on purpose names the console errors that it expects.
  expectedErrors: [null, { option: true }],

  site: async ({ expectedErrors }, use) => {
    const site = await serve();
    await use(site);
    const unexpected = site.errors.filter((error) => !expectedErrors?.test(error));
    site.stop();
    expect(unexpected).toEqual([]);
  },

  player: ({ page, site }, use) => use(new Player(page, site)),
});
