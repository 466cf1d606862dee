// Holds a database to what its players were told.
import { isDeepStrictEqual } from "node:util";
import { TransactionRollbackError } from "drizzle-orm";
import type { Database } from "@/db/database";
import { attempts, records, seats } from "@/db/schema/records";
import type { Person } from "@/lib/people/accounts/person";
import { getClassLeaderboards } from "@/lib/play/leaderboards/class-leaderboards";
import { derive } from "@/lib/play/records/derive";
import { storeRecord } from "@/lib/play/records/store";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import type { Ledger, Promised } from "./ledger";

interface Taught {
  readonly id: string;
  readonly teacher: Person;
}

/** A sentence for each broken promise. It changes nothing. */
export async function audit(db: Database, ledger: Ledger, taught: Taught): Promise<string[]> {
  const held = new Map((await db.select().from(records)).map((record) => [record.id, record]));
  const faults = [...ledger.faults];
  for (const [id, promised] of ledger.promised) {
    const found = held.has(id) ? faultsIn(held.get(id), promised, ledger) : ["is missing"];
    faults.push(...found.map((fault) => `Record ${id} ${fault}.`));
  }
  return faults.length > 0 ? faults : differencesFromRebuild(db, [...held.values()], ledger, taught);
}

function faultsIn({ setup, events }, { synced, moves }: Promised, { refused }: Ledger): string[] {
  if (synced) {
    const sent = JSON.parse(JSON.stringify([synced.setup, synced.events]));
    return isDeepStrictEqual([setup, events], sent) ? [] : ["is not as its receipt said"];
  }
  return [...moves].flatMap(([seat, counted]) => {
    const stored = events.filter(({ id }) => id.startsWith(`${seat}-`)).map(({ id }) => id.slice(`${seat}-`.length));
    const times = (id: string) => stored.filter((other) => other === id).length;
    const wrong = [
      ...counted.filter((id) => times(id) !== 1).map((id) => `holds move ${id} ${times(id)} times`),
      ...stored.filter((id) => refused.has(id)).map((id) => `holds move ${id}, which was refused`),
    ];
    const inOrder = isDeepStrictEqual(
      stored.filter((id) => counted.includes(id)),
      counted,
    );
    return wrong.length > 0 || inOrder ? wrong : [`has seat ${seat}'s moves out of order`];
  });
}

/** Throws away all that was worked out from the records, works it out afresh, compares the two, and rolls back. */
async function differencesFromRebuild(db: Database, held, ledger: Ledger, taught: Taught): Promise<string[]> {
  const now = new Date();
  const before = await reportsOf(db, taught, now);
  let after: typeof before;
  await db
    .transaction(async (tx) => {
      await tx.delete(records);
      for (const { id, game, rules, startedAt, setup, events, heldBy, beganAt } of held) {
        const links = [...(ledger.promised.get(id)?.owners ?? [])].map(([seat, personId]) => ({ seat, personId }));
        await storeRecord(tx, derive({ id, game, rules, startedAt, setup, events }), { heldBy, beganAt, links });
      }
      after = await reportsOf(tx, taught, now);
      tx.rollback();
    })
    .catch((error) => {
      if (!(error instanceof TransactionRollbackError)) throw error;
    });
  return Object.keys(before)
    .filter((name) => !isDeepStrictEqual(before[name], after[name]))
    .map((name) => `A rebuild from the records changes ${name}.${rowsChanged(before[name], after[name])}`);
}

/** The first few that only one side has. */
function rowsChanged(before, after): string {
  const [was, is] = [before, after].map((rows) => new Set([rows].flat().map((row) => JSON.stringify(row))));
  const only = (rows, others, label) =>
    [...rows]
      .filter((row) => !others.has(row))
      .slice(0, 3)
      .map((row) => `\n  ${label} ${row}`);
  return [...only(was, is, "Stored: "), ...only(is, was, "Rebuilt:")].join("");
}

async function reportsOf(db: Database, { id: classId, teacher }: Taught, now: Date) {
  const csv = async (table: string) =>
    (await (await exportTable(db, teacher, { classId, table, query: {} })).text()).split("\n").sort();
  return {
    "the seats": await db.select().from(seats).orderBy(seats.recordId, seats.seat),
    "the attempts": await db.select().from(attempts).orderBy(attempts.recordId, attempts.position),
    "the export of pupils": await csv("pupils"),
    "the export of attempts": await csv("attempts"),
    "the class's boards": await getClassLeaderboards(db, teacher, { classId, now }),
  };
}
