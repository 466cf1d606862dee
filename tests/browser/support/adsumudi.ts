// Plays Adsumudi through the screen alone, as a child would.
import type { Page } from "@playwright/test";
import { hintsFor } from "@/lib/games/adsumudi/hints";
import { calculate, printFraction, readFraction } from "@/lib/math/fraction";
import { expect } from "./test";

const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const monster = (page: Page) => page.getByRole("button", { name: /^Feed the monster\. It wants/ });
export const tiles = (page: Page) => page.getByRole("group", { name: "Card" }).locator("button[data-place]");
export const tileAt = (page: Page, place: number) =>
  page.getByRole("group", { name: "Card" }).locator(`button[data-place="${place}"]`);

/** Reads a card that has not been started on. */
export async function cardOnScreen(page: Page) {
  await expect(tiles(page)).toHaveCount(5);
  await expect(monster(page)).toBeEnabled();
  const target = Number((await monster(page).getAttribute("aria-label")).match(/\d+/)[0]);
  return { numbers: (await tiles(page).allTextContents()).map(Number), target };
}

const pad = (page: Page) => page.getByRole("group", { name: "Number pad" });

/** On the pad of a picture if one is open, and else on the board's. */
export async function enterResult(page: Page, result: string) {
  const keys = [...result].map((key) => ({ "-": "Minus sign", "/": "Fraction bar" })[key] ?? key);
  for (const key of [...keys, "Done"]) await button(pad(page).last(), key).click();
}

/** Taps the tiles at two places, with a sign between them, and enters no result. */
export async function tapSum(page: Page, { left, operator, right }) {
  await tileAt(page, left).click();
  await button(page, SIGNS[operator]).click();
  await tileAt(page, right).click();
}

/** By the tile's name, such as "minus 3 over 2". */
async function valueAt(page: Page, place: number) {
  const [, name] = (await tileAt(page, place).ariaSnapshot()).match(/"(.*?)"/);
  return readFraction(name.replace(/minus |−/, "-").replace(" over ", "/"));
}

/** Taps a sum and, where the player does the arithmetic, enters its result. */
export async function tapStep(page: Page, merge) {
  await tapSum(page, merge);
  if (!(await pad(page).isVisible())) return;
  const [left, right] = [await valueAt(page, merge.left), await valueAt(page, merge.right)];
  await enterResult(page, printFraction(calculate(left, merge.operator, right)));
}

/** Taps out a step such as "10 / 2" by the numbers on the tiles. */
export async function tapNumbers(page: Page, step: string, tap = tapStep) {
  const [left, operator, right] = step.split(" ");
  const showing = (value) => tiles(page).filter({ hasText: new RegExp(`^${value}$`) });
  const placeOf = async (tile) => Number(await tile.getAttribute("data-place"));
  // A card may have a number twice, and a step may use both.
  await tap(page, {
    left: await placeOf(showing(left).first()),
    operator,
    right: await placeOf(showing(right).last()),
  });
}

/** Finds an answer to the card on the screen, taps it out and feeds it to the monster. */
export async function solveByTapping(page: Page, level = "easy", operators = undefined) {
  const card = await cardOnScreen(page);
  for (const { merge } of hintsFor({ card, level, operators }).at(-1).steps) {
    await tapStep(page, merge);
    await expect(tileAt(page, merge.right)).toHaveCount(0);
  }
  await monster(page).click();
  return card;
}

export async function turnArithmeticOff(page: Page) {
  await page.getByRole("button", { name: /^Options/ }).click();
  await page.getByRole("switch", { name: "I do the arithmetic" }).click();
  await page.keyboard.press("Escape");
}
