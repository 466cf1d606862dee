import type { Page } from "@playwright/test";
import { eq } from "drizzle-orm";
import { pupils } from "@/db/schema/people";
import { button } from "./support/adsumudi";
import { signUp } from "./support/adult";
import { storedForOffline } from "./support/offline";
import { pastCards, solveCard, solvedBy, waiting } from "./support/outbox";
import { expect, test } from "./support/test";

const NAMES = ["Ada", "Bo", "Cai", "Dara", "Eli", "Fen", "Gia", "Hal", "Isa", "Jo"].flatMap((given) =>
  ["", "na", "ri"].map((ending) => `${given}${ending} Lessonby`),
);

/** What a child can read on their printed card. */
async function readCard(page: Page, name: string) {
  const card = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: `${name} Lessonby`, exact: true }) });
  const drawn = await card.getByRole("list", { name: "Pictures" }).getByRole("listitem").allInnerTexts();
  return { name, code: await card.getByRole("strong").first().innerText(), pictures: drawn.map((word) => word.trim()) };
}

async function choose(tablet: Page, { name, pictures }): Promise<void> {
  await button(tablet, name).click();
  for (const picture of pictures) await button(tablet, picture).click();
  await expect(tablet.getByRole("link", { name, exact: true })).toBeVisible();
}

test("a teacher sets up a class, and two pupils' turns on a tablet with the server down count once each @laptop", async ({
  page,
  server,
}) => {
  test.slow();
  await signUp(page);
  await page.getByLabel("Class name").fill("Year 5 Maple");
  await button(page, "Make the class").click();
  await page.getByLabel("Paste your class list").fill(NAMES.join("\n"));
  await page.getByRole("button", { name: /^Add 30/ }).click();
  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByRole("img", { name: /^QR code of/ })).toHaveCount(30);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
  const [ada, bo] = [await readCard(page, "Ada"), await readCard(page, "Bo")];

  // The teacher's browser now serves as the class's tablet.
  await page.goto("/sign-in");
  await page.getByLabel("Class code").fill(ada.code);
  await button(page, "Find my class").click();
  await choose(page, ada);
  await page.getByRole("link", { name: "Change player" }).click();
  await page.getByRole("link", { name: "Someone else" }).click();
  await choose(page, bo);
  await storedForOffline(page);

  await server.kill();
  await solveCard(page, 11);
  await page.goto("/who");
  await choose(page, ada);
  await solveCard(page, 21);
  await solveCard(page, 22);
  await page.goto("/adsumudi/history");
  await expect(pastCards(page)).toHaveText([/= 22/, /= 21/]);
  await page.goto("/who");
  await expect(waiting(page)).toContainText("Waiting to be sent: 2 cards.");

  // Nobody touches the tablet.
  await server.start();
  await expect(waiting(page)).toBeHidden({ timeout: 65_000 });
  const solved = await server.withDatabase(async (db) => {
    const enrolled = await db.select().from(pupils).where(eq(pupils.familyName, "Lessonby"));
    const work = [];
    for (const { givenName, personId } of enrolled) work.push([givenName, await solvedBy(db, personId)]);
    return Object.fromEntries(work.filter(([, targets]) => targets.length > 0));
  });
  expect(solved).toEqual({ Ada: [21, 22], Bo: [11] });
});
