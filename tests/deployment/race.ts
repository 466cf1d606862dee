// A race of three cards in a room, between two browsers.
import type { Page } from "@playwright/test";
import { button, solveByTapping } from "../browser/support/adsumudi";
import { inLobby, players } from "../browser/support/room";
import { result } from "../browser/support/table";
import { expect } from "../browser/support/test";

export async function startRace(origin: string, host: Page, friend: Page) {
  await host.goto(`${origin}/adsumudi/table`);
  for (const name of [/^3 cards/, "No timer"]) await host.getByRole("radio", { name }).check();
  await host.getByRole("link", { name: "Play on separate devices" }).click();
  await friend.goto(`${origin}/room/${await inLobby(host)}`);
  await expect(players(host)).toHaveCount(2);
  await button(host, "Start the game").click();
}

/** The friend takes a card, and the host moves on. `meanwhile` happens between the call and the answer. */
export async function takeCard(host: Page, friend: Page, onward: "Next card" | "Finish", meanwhile = async () => {}) {
  await button(friend, /^Adsumudi!/).click();
  await expect(host.getByRole("heading", { name: /called!$/ })).toBeVisible();
  await meanwhile();
  await solveByTapping(friend);
  await button(host, onward).click();
  await expect(button(friend, onward)).toBeHidden();
  if (onward === "Finish") for (const page of [host, friend]) await expect(result(page)).toContainText(/wins?!/);
  else await expect(button(friend, /^Adsumudi!/)).toBeVisible();
}
