import type { Page } from "@playwright/test";
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import { button, monster } from "./adsumudi";
import { expect } from "./test";

export const waiting = (page: Page) => page.getByRole("status", { name: "Work on this device" });
export const pastCards = (page: Page) => page.getByRole("list", { name: "Your cards" }).getByRole("listitem");

/** Opens a card with this target and writes its answer, which needs no arithmetic on the way. */
export async function solveCard(page: Page, target: number): Promise<void> {
  await page.goto(`/adsumudi/solo?numbers=1,${target - 1},50,60,70&target=${target}`);
  await expect(monster(page)).toBeEnabled();
  await button(page, "Type it").click();
  await page.getByLabel("Your answer").fill(`1 + ${target - 1}`);
  await page.keyboard.press("Enter");
  await expect(button(page, "Next card")).toBeVisible();
}

/** The targets of the cards that the server has as solved by someone. */
export async function solvedBy(db: Database, personId: string): Promise<number[]> {
  const won = await db
    .select({ setup: records.setup })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    .where(and(eq(seats.personId, personId), eq(seats.won, true)));
  return won.map(({ setup }) => setup.card.target).sort((a, b) => a - b);
}
