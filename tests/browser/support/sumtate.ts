// Plays Sumtate through the screen alone.
import type { Page } from "@playwright/test";
import { countsOf, takesOf } from "@/lib/games/sumtate/tiles";
import { expect } from "./test";

export const tray = (page: Page) => page.getByRole("group", { name: /board$/ });
export const tiles = (page: Page) => tray(page).getByRole("button");
export const said = (page: Page) => page.getByRole("status").last();

/** The ways to make the target on show, the shortest first. There are none once the game is over. */
export async function ways(page: Page) {
  // In one read, or the target could be one player's and the tiles the next one's.
  const shown = await page.getByRole("img", { name: /^Make/ }).or(tiles(page)).allTextContents();
  const disc = shown.find((text) => text.startsWith("Make"));
  const numbers = shown.filter((text) => text !== disc).map(Number);
  return disc ? takesOf(countsOf(numbers), Number(disc.replace("Make", ""))) : [];
}

export async function takeByKeys(page: Page, numbers: (number | string)[]) {
  const before = await said(page).textContent();
  await page.keyboard.type(`${numbers.join("")}t`);
  await expect(said(page)).not.toHaveText(before);
}

export async function playUntilStuck(page: Page, which = -1) {
  for (let found = await ways(page); found.length > 0; found = await ways(page))
    await takeByKeys(page, found.at(which));
}
