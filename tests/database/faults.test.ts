// The short form of `npm run bench -- faults`. embedded.test.ts kills the embedded database.
import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { attempts, records } from "@/db/schema/records";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { audit } from "../support/faults/audit";
import { faultRun } from "../support/faults/run";
import { open } from "./support/databases";
import { startPostgres } from "./support/setup";

test.runIf(findPostgres())("nothing is lost to kills and a restart of Postgres, and the audit would tell", async () => {
  const postgres = { ...(await startPostgres(findPostgres())), restarts: 1 };
  onTestFinished(postgres.stop);
  const place = { url: postgres.url };
  const { ledger, taught } = await faultRun({ place, seed: 1, kills: 1, games: ["sumtate"], postgres });
  const db = await open(place);
  const faults = async () => (await audit(db, ledger, taught)).join("\n");
  expect(await faults()).toBe("");

  await db.update(attempts).set({ right: false });
  expect(await faults()).toContain("changes the export of attempts");

  const [id, { moves }] = [...ledger.promised].find(([, { moves }]) => moves?.get(0)?.length > 0);
  const [{ events }] = await db.select().from(records).where(eq(records.id, id));
  const move = events.find((event) => event.id.endsWith(moves.get(0)[0]));
  await db
    .update(records)
    .set({ events: [...events, move] })
    .where(eq(records.id, id));
  expect(await faults()).toContain("2 times");
  await db.update(records).set({ events: [] });
  expect(await faults()).toMatch(/^(?=.* 0 times)(?=.*not as its receipt said)/s);
  await db.delete(records);
  expect(await faults()).toContain("is missing");
});
