// The pages that a child plays on, and a newcomer's usual taps on each.

import type { Page } from "@playwright/test";
import { hintsFor } from "@/lib/games/adsumudi/hints";
import { countsOf, takesOf } from "@/lib/games/sumtate/tiles";
import { RoomClient } from "../../support/room-client";
import type { Site } from "../support/site";
import type { Tablet } from "./slow-tablet";

interface ChildPage {
  /** Or a way to make one, for a page that is new at each visit. */
  path: string | ((site: Site) => Promise<string>);
  /** For a page that only a pupil has. Others are a guest's. */
  signIn?(page: Page, site: Site): Promise<void>;
  play(tablet: Tablet): Promise<void>;
}

const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const picture = (page: Page) => page.getByRole("region", { name: "Picture" });
const tileAt = (page: Page, place: number) => page.locator(`button[data-place="${place}"]`);
const monster = (page: Page) => button(page, /^Feed the monster\. It wants/);
const tray = (page: Page) => page.getByRole("group", { name: /board$/ });
const asked = (page: Page) => page.getByRole("heading", { name: /=$/ });

/** The first step of the easiest answer to the card on show. */
async function stepOnCard(page: Page) {
  const target = Number((await monster(page).getAttribute("aria-label")).match(/\d+/)[0]);
  const numbers = (await page.locator("button[data-place]").allTextContents()).map(Number);
  return hintsFor({ card: { numbers, target }, level: "easy", sizes: [2] }).at(-1).steps[0];
}

async function typeAnswer(page: Page): Promise<void> {
  const [left, sign, right] = (await asked(page).innerText()).split(" ");
  const [a, b] = [Number(left), Number(right)];
  await page.keyboard.type(`${{ "+": a + b, "−": a - b, "×": a * b, "÷": a / b }[sign]}`);
}

/** Taps one tile of a way to make the target, types the others, and takes them. */
async function takeTiles({ page, tap }: Tablet): Promise<void> {
  const target = Number((await page.getByRole("img", { name: /^Make/ }).textContent()).replace("Make", ""));
  const tiles = tray(page).getByRole("button");
  const [[first, ...others]] = takesOf(countsOf((await tiles.allTextContents()).map(Number)), target);
  await tap("a tile", tiles.filter({ hasText: `${first}` }), tray(page).getByRole("button", { pressed: true }));
  await page.keyboard.type(others.join(""));
  // Now and then the next target cannot be made, and the board is over.
  const ended = page.getByRole("region", { name: "Result" });
  await tap("a take", button(page, "Take"), page.getByRole("button", { name: "Take", disabled: true }).or(ended));
}

/** Its host has gone quiet, and stays in the lobby. */
async function newRoom({ url }: Site): Promise<string> {
  return `/room/${await new RoomClient(url).host("sumtate", { mode: "classic" })}`;
}

const CHILD_PAGES: Record<string, ChildPage> = {
  home: {
    path: "/",
    play: ({ page, tap }) => tap("More", page.getByText("More", { exact: true }), page.getByText("Leaderboards")),
  },

  solo: {
    path: "/adsumudi/solo",
    async play({ page, tap }) {
      await tap("leaving the first turn", button(page, "I know how"), button(page, "Hint"));
      await tap("a hint", button(page, "Hint"), page.getByText(/Work backwards|Try to make a 1/));
      const { merge, result } = await stepOnCard(page);
      await tap("a tile", tileAt(page, merge.left));
      await page.keyboard.press(merge.operator);
      await tap("a second tile", tileAt(page, merge.right), button(page, "Done"));
      await page.keyboard.type("999");
      await tap("a wrong answer, and its picture", button(page, "Done"), picture(page));
      await page.keyboard.type(result);
      await tap("a right answer", button(dialog(page), "Done"), button(page, "Hint"));
      await tap("the end of a card", monster(page), button(page, "Next card"));
      await tap("the next card", button(page, "Next card"), button(page, "Skip"));
    },
  },

  table: {
    path: "/adsumudi/table",
    async play({ page, tap }) {
      const call = page.getByRole("button", { name: /^Adsumudi!/ });
      await tap("starting a race", button(page, "Start the game"), call);
      await tap("a call", call, monster(page));
      const { merge } = await stepOnCard(page);
      await page.keyboard.press("ABCDE"[merge.left]);
      await tap("a sign", button(page, SIGNS[merge.operator]));
      await tap("a second tile", tileAt(page, merge.right));
    },
  },

  sumtate: {
    path: "/sumtate",
    async play(tablet) {
      const { page, tap } = tablet;
      await tap("a guided tap", page.locator("[data-lead]"));
      await tap("leaving the first turn", button(page, "I know how"), button(page, "Rules"));
      await tap("a hint", button(page, "Hint"), page.getByText(/^(Try|Start with) \d/));
      await takeTiles(tablet);
    },
  },

  "match-and-mix": {
    path: "/match-and-mix",
    async play({ page, tap }) {
      await tap("leaving the first turn", button(page, "I know how"), button(page, "Rules"));
      await tap("laying a card", button(page, /^Lay the first card/), page.getByText("Waiting for Computer"));
      // A card can nearly always go beside two others.
      await tap("a wrong try", page.getByRole("button", { name: "It can’t go", disabled: false }));
      await tap("a picture", page.getByRole("button", { name: "Show me", disabled: false }), picture(page));
    },
  },

  today: {
    path: "/today",
    async play({ page, tap }) {
      await tap("keeping a monster", button(page, /^Keep /), asked(page));
      await typeAnswer(page);
      await tap("a right answer", button(page, "Done"));
    },
  },

  map: {
    path: "/map",
    play: ({ page, tap }) => tap("a stop", page.locator("[aria-current=step]"), dialog(page)),
  },

  questions: {
    path: "/questions",
    async play({ page, tap }) {
      await typeAnswer(page);
      await tap("a right answer", button(page, "Done"), page.getByText("That’s right!"));
      await tap("a digit", button(page, "9"));
      await page.keyboard.type("99");
      await tap("a wrong answer, and its picture", button(page, "Done"), picture(page));
    },
  },

  practice: {
    path: async ({ assignedId }) => `/practice?id=${assignedId}`,
    async signIn(page, { url, assignedId, cards }) {
      await page.goto(`${url}/sign-in/card#${cards.pop()}`);
      await page.locator(`a[href$="${assignedId}"]`).waitFor();
    },
    async play(tablet) {
      await button(tablet.page, "I know how").click();
      await button(tablet.page, "Hint").waitFor();
      await takeTiles(tablet);
    },
  },

  facts: {
    path: "/facts",
    play: ({ page, tap }) => tap("a fact", page.getByRole("grid").getByRole("button").nth(30), dialog(page)),
  },

  show: {
    path: "/show?sum=42-17",
    async play({ page, tap }) {
      await tap("a step", button(page, "Next"), page.getByRole("img", { name: /^Step 2/ }));
      await tap("asking for another", button(page, "Another sum"), dialog(page));
      await tap("a picture", button(page, "7 × 8"), page.getByRole("img", { name: /^Step 1/ }));
    },
  },

  monsters: {
    path: "/monsters",
    async play({ page, tap }) {
      await tap("a shelf", page.getByRole("radio", { name: "Colour" }), page.getByRole("list", { name: "Colour" }));
      await tap("choosing a monster", page.locator("main [aria-haspopup=dialog]"), dialog(page));
      await tap("a body", page.getByRole("radio", { name: "Red and spiky" }));
    },
  },

  daily: {
    path: "/daily",
    async play({ page, tap }) {
      // Play leaves for the try's room.
      await button(page, "Play").first().click();
      const { merge } = await stepOnCard(page);
      await tap("a tile", tileAt(page, merge.left));
      await page.keyboard.press(merge.operator);
      await tap("a second tile", tileAt(page, merge.right));
    },
  },

  join: {
    path: "/join",
    async play({ page, tap }) {
      await page.getByRole("button", { name: "Sumtate", disabled: false }).waitFor();
      await page.getByRole("textbox").fill("BBBBBB");
      await tap("a wrong code", button(page, "Join"), page.locator("[aria-invalid=true]"));
    },
  },

  room: {
    path: newRoom,
    async play(tablet) {
      const { page, tap } = tablet;
      // In a room of their own, the player can start the game.
      await page.goto(new URL("/join", page.url()).href);
      await page.getByRole("button", { name: "Sumtate" }).click();
      await tap("starting a game", button(page, "Start the game"), tray(page));
      await takeTiles(tablet);
    },
  },
};

/** The pages that a command line names, or else all of them. */
export function pagesNamed(names: readonly string[]): [string, ChildPage][] {
  const stranger = names.find((name) => !Object.hasOwn(CHILD_PAGES, name));
  if (stranger) throw new Error(`There is no page "${stranger}". Choose from ${Object.keys(CHILD_PAGES).join(", ")}.`);
  return Object.entries(CHILD_PAGES).filter(([name]) => names.length === 0 || names.includes(name));
}

export async function addressOf({ path }: ChildPage, site: Site): Promise<string> {
  return site.url + (typeof path === "string" ? path : await path(site));
}
