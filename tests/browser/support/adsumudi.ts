// Plays Adsumudi through the screen alone, as a child would.
import type { Page } from "@playwright/test";
import { hintsFor } from "@/lib/games/adsumudi/hints";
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

/** Taps the tiles at two places, with a sign between them. */
export async function tapStep(page: Page, { left, operator, right }) {
  await tileAt(page, left).click();
  await button(page, SIGNS[operator]).click();
  await tileAt(page, right).click();
}

/** Taps out a step such as "10 / 2" by the numbers on the tiles. */
export async function tapNumbers(page: Page, step: string) {
  const [left, operator, right] = step.split(" ");
  const placeOf = async (value) =>
    Number(
      await tiles(page)
        .filter({ hasText: new RegExp(`^${value}$`) })
        .getAttribute("data-place"),
    );
  await tapStep(page, { left: await placeOf(left), operator, right: await placeOf(right) });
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

/** For a pupil, who starts with it on. */
export async function turnArithmeticOff(page: Page) {
  await page.getByRole("button", { name: /^Options/ }).click();
  await page.getByRole("switch", { name: "I do the arithmetic" }).click();
  await page.keyboard.press("Escape");
}
