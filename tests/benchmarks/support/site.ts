import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { pupils } from "@/db/schema/people";
import { openDatabase } from "@/lib/operate/database/open";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { printAssignedId } from "@/lib/teaching/assignments/weeks";
import config from "../../../playwright.config";
import { makeClass } from "../../database/support/school";
import { startServer } from "../../support/reckon";

export interface Site {
  url: string;
  /** Of a board of Sumtate, which is set to the one class. */
  assignedId: string;
  /** The secrets on the sign-in cards of those of its pupils who have not been used. */
  cards: string[];
}

async function seed(folder: string): Promise<Omit<Site, "url">> {
  const { db, close } = await openDatabase({ folder });
  const { id, teacher, timeZone } = await makeClass(db, Array(30).fill("Amara Okafor"));
  const assignmentId = await setAssignment(db, teacher, {
    ...{ classId: id, pupilIds: null, due: daysAfter(dayOf(new Date(), timeZone), 6), weekly: false },
    ...{ practice: { game: "sumtate", mode: "gentle" }, amount: 1, hints: true },
  });
  const cards = (await db.select().from(pupils)).map(({ cardSecret }) => cardSecret);
  await close();
  return { assignedId: printAssignedId(assignmentId, 0), cards };
}

/** The built server with one class, for as long as `visit` takes. */
export async function withSite(visit: (site: Site) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "reckon-"));
  const seeded = await seed(folder);
  const { url, stop } = await startServer(["--data", folder]);
  try {
    await visit({ url, ...seeded });
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}

/** The browser tests' Chromium, from which no name leads off this machine. */
export function launchChromium(...flags: string[]) {
  const { executablePath, args } = config.use.launchOptions;
  return chromium.launch({ executablePath, args: [...args, ...flags] });
}
