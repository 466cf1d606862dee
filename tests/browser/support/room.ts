import type { Page } from "@playwright/test";
import { solve } from "@/lib/games/adsumudi/solver";
import { latch } from "../../support/latch";
import { RoomClient } from "../../support/room-client";
import { usualOptions } from "../../support/usual-options";
import { button } from "./adsumudi";
import { test as base } from "./gateway";
import { expect } from "./test";

interface Rooms {
  /** A player with no browser, who is in the room until the test ends. */
  friend(code: string): Promise<RoomClient>;
  /** The same, as the host of a new room. */
  host(game: string, options?: object): Promise<RoomClient>;
}

export const test = base.extend<{ rooms: Rooms }>({
  rooms: async ({ server }, use) => {
    const clients: RoomClient[] = [];
    const arrive = () => clients[clients.push(new RoomClient(server.url)) - 1];
    await use({
      friend: (code) => arrive().enter(code),
      async host(game, options) {
        const client = arrive();
        await client.host(game, Object.assign({}, usualOptions(game), options));
        return client.enter();
      },
    });
    for (const client of clients) client.drop();
  },
});

export const players = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

/** Waits for the lobby, and gives its code. */
export async function inLobby(page: Page) {
  await expect(players(page).first()).toBeVisible();
  return new URL(page.url()).pathname.split("/")[2];
}

/** Makes a room from /join, and gives its code. `radios` are options to choose. */
export async function hostInBrowser(page: Page, game: string, radios: (string | RegExp)[] = []) {
  await page.goto("/join", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: game }).click();
  const code = await inLobby(page);
  if (radios.length === 0) return code;
  await button(page, "Change the game").click();
  for (const name of radios) await page.getByRole("radio", { name }).check();
  await button(page, "Done").click();
  return code;
}

/** The plainest answer of a size to the card that is pictured. */
export async function answerOnScreen(page: Page, size: number) {
  const label = await page.getByRole("img", { name: /^Make \d+ from/ }).getAttribute("aria-label");
  const [target, ...numbers] = label.match(/\d+/g).slice(0, 6).map(Number);
  return solve({ numbers, target }).find((solution) => solution.size === size).text;
}

export const holdActions = (page: Page) => holdRequest(page, "**/room/*");

/** Keeps the page's next request for that address from leaving, until the function that it gives is called. */
export async function holdRequest(page: Page, address: string) {
  const { released, release } = latch();
  await page.route(address, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}
