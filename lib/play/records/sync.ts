import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/database";
import { records, seats } from "@/db/schema/records";
import type { GameRecord } from "@/lib/games/game";
import type { Derived } from "@/lib/games/record";
import { idSchema, seatSchema } from "@/lib/games/schema";
import { DAY_MS } from "@/lib/math/time";
import { ownersOf } from "@/lib/people/accounts/upload-tokens";
import { requireInput } from "@/lib/platform/read-input";
import { Refused } from "@/lib/platform/refused";
import { giveWay } from "@/lib/platform/turns";
import { derive } from "./derive";
import { possibleLinks } from "./links";
import { readRecord } from "./read-record";
import { type SeatLink, storeRecord } from "./store";
import { type Receipt, SYNC_LIMITS, type SyncReply } from "./sync-protocol";

/** Only the envelope: each record is read on its own, so that a bad one does not block the rest. */
export const syncRequestSchema = z.object({ sentAt: z.int(), records: z.array(z.unknown()).max(SYNC_LIMITS.records) });

const uploadSchema = z.object({
  record: z.looseObject({ id: idSchema }),
  seats: z.array(z.object({ seat: seatSchema, token: z.string().max(100) })).max(100),
  // Nothing about an assignment may cost a pupil their record.
  assignment: z.string().optional().catch(undefined),
  endsSession: z.literal(true).optional().catch(undefined),
});

/** A record that seems older than this was made while the device's clock was wrong, and it has been put right since. */
const OLDEST_MS = 400 * DAY_MS;

/** Counts a record towards an assignment, in the transaction that stored it. */
type HandIn = (tx: Database, assignment: string, derived: Derived, links: readonly SeatLink[]) => Promise<void>;

/** Each record counts once, however often and in whatever order it arrives. */
export async function sync(
  db: Database,
  request: z.infer<typeof syncRequestSchema>,
  handIn: HandIn,
): Promise<SyncReply> {
  const clockError = request.sentAt - Date.now();
  const uploads = request.records.map((raw) => uploadSchema.safeParse(raw).data);
  const owners = await ownersOf(
    db,
    uploads.flatMap((upload) => upload?.seats.map(({ token }) => token) ?? []),
  );

  const receipts: Receipt[] = [];
  for (const [at, upload] of uploads.entries()) {
    try {
      // One that could not be read is read again, for the refusal that says why.
      // Not translated: only the JSON API says it.
      const read = upload ?? requireInput(uploadSchema, request.records[at], "An upload", "bad-record");
      receipts.push(await receive(db, read, owners, clockError, handIn));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      receipts.push({ id: upload?.record.id ?? null, status: "refused", code: error.code, message: error.message });
    }
    await giveWay();
  }
  return { records: receipts };
}

async function receive(
  db: Database,
  upload: z.infer<typeof uploadSchema>,
  owners: ReadonlyMap<string, string>,
  clockError: number,
  handIn: HandIn,
): Promise<Receipt> {
  const claimed = upload.seats.flatMap(({ seat, token }) => {
    const personId = owners.get(token);
    return personId ? [{ seat, personId }] : [];
  });
  // Not translated: only the JSON API says it.
  if (claimed.length === 0)
    throw new Refused("revoked", "None of its players can send work from this device any more.");
  const derived = derive(readRecord(upload.record));
  const links = possibleLinks(derived.record, claimed);
  // Not translated: only the JSON API says it.
  if (links.length === 0) throw new Refused("bad-record", "No person played in the seats that were named.");

  const events = await db.transaction(async (tx) => {
    const held = await storeIfNewer(tx, derived, links, clockError);
    if (upload.assignment) await handIn(tx, upload.assignment, derived, links);
    if (upload.endsSession) await noteSessionEnd(tx, derived.record, links);
    return held;
  });
  const revoked = upload.seats.filter(({ token }) => !owners.has(token)).map(({ seat }) => seat);
  return { id: upload.record.id, status: "stored", events, ...(revoked.length > 0 && { revoked }) };
}

/** Stores a record if it adds events or seats to what is held. Gives how many events the server holds afterwards. */
async function storeIfNewer(
  tx: Database,
  derived: Derived,
  sent: readonly SeatLink[],
  clockError: number,
): Promise<number> {
  const { record } = derived;
  // An advisory lock, since a new record has no row to lock.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${record.id}, 0))`);
  const [held] = await tx.select().from(records).where(eq(records.id, record.id));
  if (!held) {
    await storeRecord(tx, derived, { heldBy: "device", beganAt: startByServerClock(record, clockError), links: sent });
    return record.events.length;
  }

  // A seat never changes hands, and only someone who is already in a record can add to it.
  const linked = await tx
    .select({ seat: seats.seat, personId: seats.personId })
    .from(seats)
    .where(eq(seats.recordId, record.id));
  if (held.heldBy !== "device" || !linked.some((link) => sent.some(({ personId }) => personId === link.personId))) {
    // Not translated: only the JSON API says it.
    throw new Refused("not-yours", "A record with this id belongs to someone else.");
  }
  const shared = Math.min(held.events.length, record.events.length);
  const upTo = ({ game, rules, setup, events }: GameRecord): unknown => [game, rules, setup, events.slice(0, shared)];
  if (!isDeepStrictEqual(upTo(held), upTo(record))) {
    // Not translated: only the JSON API says it.
    throw new Refused("diverged", "The server holds this record with other moves in it.");
  }
  const links = possibleLinks(record, [...linked, ...sent]);
  if (record.events.length > shared) await storeRecord(tx, derived, { ...held, links });
  else if (links.length > linked.length)
    await storeRecord(tx, derive({ ...record, events: held.events }), { ...held, links });
  return Math.max(held.events.length, record.events.length);
}

/** A session ends with its last record's last move, however much later that is sent. */
async function noteSessionEnd(tx: Database, { id, events }: GameRecord, links: readonly SeatLink[]): Promise<void> {
  const lastMove = events.at(-1);
  const [held] = await tx.select({ beganAt: records.beganAt }).from(records).where(eq(records.id, id));
  if (!held || !lastMove) return;
  const senders = links.map(({ personId }) => personId);
  await tx
    .update(seats)
    .set({ sessionEndedAt: new Date(Math.min(+held.beganAt + lastMove.at, Date.now())) })
    .where(and(eq(seats.recordId, id), inArray(seats.personId, senders), isNull(seats.sessionEndedAt)));
}

/** When a record began by the server's clock, given how far ahead the device's is. */
function startByServerClock({ startedAt, events }: GameRecord, clockError: number): Date {
  const now = Date.now();
  const corrected = startedAt - clockError;
  const believable = corrected <= now && corrected >= now - OLDEST_MS;
  const length = events.at(-1)?.at ?? 0;
  return new Date(believable ? corrected : now - (length < DAY_MS ? length : 0));
}
