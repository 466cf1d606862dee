import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, enrolments, pastEnrolments, teachers } from "@/db/schema/classes";
import { dailyTries } from "@/db/schema/daily";
import { learnerSnapshots } from "@/db/schema/learners";
import { adults, people, pupils, signIns, uploadTokens } from "@/db/schema/people";
import { attempts, records, seats } from "@/db/schema/records";
import { publicTotals } from "@/db/schema/totals";
import { groupBy } from "@/lib/math/lists";
import type { Person } from "@/lib/people/accounts/person";
import { requirePupil } from "@/lib/people/classes/access";
import { isPublished } from "@/lib/people/classes/draft";
import { download } from "@/lib/platform/download";
import { notYours } from "@/lib/platform/refused";
import { batchesOf } from "@/lib/platform/turns";
import { roomsOf } from "@/lib/play/rooms/person-data";
import { exportAssignments } from "@/lib/teaching/assignments/personal";
import { exportFocusGroups } from "@/lib/teaching/focus-groups/personal";
import { lettersOf } from "@/lib/teaching/letters/printed";
import { exportBlocks } from "@/lib/teaching/reports/summary/blocks";

interface Exported extends Readonly<Record<string, unknown>> {
  /** They are most of an export, so they are read as they are sent. */
  readonly games: AsyncIterable<object>;
}

export async function exportPupil(db: Database, viewer: Person | null, pupilId: string): Promise<Exported> {
  await requirePupil(db, viewer, pupilId);
  return exportPerson(db, pupilId);
}

/**
 * Everything that is stored about a person whom the caller has checked, ready to be JSON. It holds nothing that would
 * sign anyone in, and no other player's moves.
 */
export async function exportPerson(db: Database, personId: string): Promise<Exported> {
  const [found] = await db
    .select({
      person: people,
      pupil: { givenName: pupils.givenName, familyName: pupils.familyName, letterLanguage: pupils.letterLanguage },
      adult: { email: adults.email, issuer: adults.issuer, subject: adults.subject, publicBoards: adults.publicBoards },
    })
    .from(people)
    .leftJoin(pupils, eq(pupils.personId, people.id))
    .leftJoin(adults, eq(adults.personId, people.id))
    .where(eq(people.id, personId));
  if (!found) throw notYours();

  const aClass = { name: classes.name, timeZone: classes.timeZone, archivedAt: classes.archivedAt };
  const { schoolId, joinedAt, leftAt } = pastEnrolments;
  const { day, part, unaided, helped, finished } = dailyTries;
  return {
    format: 1,
    exportedAt: new Date(),
    person: { ...found.person, ...found.pupil, ...found.adult },
    classes: await db
      .select({ ...aClass, schoolId: enrolments.schoolId, joinedAt: enrolments.joinedAt })
      .from(enrolments)
      .innerJoin(classes, eq(classes.id, enrolments.classId))
      .where(and(eq(enrolments.personId, personId), isPublished(db)))
      .orderBy(enrolments.position),
    pastClasses: await db
      .select({ ...aClass, schoolId, joinedAt, leftAt })
      .from(pastEnrolments)
      .innerJoin(classes, eq(classes.id, pastEnrolments.classId))
      .where(eq(pastEnrolments.personId, personId))
      .orderBy(leftAt),
    teaches: await db
      .select(aClass)
      .from(teachers)
      .innerJoin(classes, eq(classes.id, teachers.classId))
      .where(eq(teachers.personId, personId))
      .orderBy(classes.createdAt),
    signIns: await db.select({ expiresAt: signIns.expiresAt }).from(signIns).where(eq(signIns.personId, personId)),
    devices: await db
      .select({ signedInAt: uploadTokens.createdAt })
      .from(uploadTokens)
      .where(eq(uploadTokens.personId, personId)),
    dailyTries: await db
      .select({ day, part, unaided, helped, finished })
      .from(dailyTries)
      .where(eq(dailyTries.personId, personId))
      .orderBy(day, part),
    publicTotals: await db
      .select({ board: publicTotals.board, points: publicTotals.points })
      .from(publicTotals)
      .where(eq(publicTotals.personId, personId))
      .orderBy(publicTotals.board),
    learnerSnapshots: await db
      .select({ version: learnerSnapshots.version, until: learnerSnapshots.until, learner: learnerSnapshots.learner })
      .from(learnerSnapshots)
      .where(eq(learnerSnapshots.personId, personId))
      .orderBy(learnerSnapshots.version, learnerSnapshots.until),
    summaries: await exportBlocks(db, personId),
    letters: (await lettersOf(db, [personId])).get(personId) ?? [],
    rooms: await roomsOf(db, personId),
    assignments: await exportAssignments(db, personId),
    focusGroups: await exportFocusGroups(db, personId),
    games: gamesOf(db, personId),
  };
}

const GAMES_A_BATCH = 20;

async function* gamesOf(db: Database, personId: string): AsyncGenerator<object> {
  const inOrder = [seats.beganAt, seats.recordId, seats.seat];
  const all = await db
    .select({ recordId: seats.recordId, seat: seats.seat })
    .from(seats)
    .where(eq(seats.personId, personId))
    .orderBy(...inOrder);
  const keyOf = ({ recordId, seat }: (typeof all)[number]): string => `${seat} ${recordId}`;

  for await (const batch of batchesOf(all, GAMES_A_BATCH)) {
    const ids = batch.map(({ recordId }) => recordId);
    const played = await db
      .select()
      .from(seats)
      .innerJoin(records, eq(records.id, seats.recordId))
      .where(and(inArray(seats.recordId, ids), eq(seats.personId, personId)))
      .orderBy(...inOrder);
    // Asked by record alone, or the planner may read all their attempts for each batch. Only their seats' are kept.
    const tried = await db.select().from(attempts).where(inArray(attempts.recordId, ids)).orderBy(attempts.position);
    const [wanted, bySeat] = [new Set(batch.map(keyOf)), groupBy(tried, keyOf)];
    const found = played.filter(({ seats: seat }) => wanted.has(keyOf(seat)));
    if (found.length < batch.length) throw new Error("A person was merged or erased during their export.");
    for (const { records: record, seats: seat } of found) yield gameOf(record, seat, bySeat.get(keyOf(seat)) ?? []);
  }
}

function gameOf(
  record: typeof records.$inferSelect,
  { seat, score, won, unaided, rankedWin, sessionEndedAt, playedFor }: typeof seats.$inferSelect,
  tried: readonly (typeof attempts.$inferSelect)[],
): object {
  return {
    id: record.id,
    game: record.game,
    rules: record.rules,
    beganAt: record.beganAt,
    heldBy: record.heldBy,
    over: record.over,
    seat,
    score,
    won,
    unaided,
    rankedWin,
    ...(sessionEndedAt && { sessionEndedAt }),
    ...(playedFor && { playedFor }),
    setup: record.setup,
    events: record.events.filter((event) => event.kind !== "move" || event.seat === seat),
    attempts: tried.map(({ at, task, entered, answer, right, helped, arithmetic }) => {
      return { at, task, entered, answer, right, helped, arithmetic };
    }),
  };
}

/** An export as a file to save. The name must be plain ASCII, and never a child's. */
export function asDownload(exported: Exported, name: string): Response {
  return download({ name, type: "application/json; charset=utf-8" }, writeJson(exported));
}

/** What `JSON.stringify` would write of the whole, indented by two, a game at a time. */
async function* writeJson({ games, ...rest }: Exported): AsyncGenerator<string> {
  yield JSON.stringify({ ...rest, games: [] }, null, 2).slice(0, -"]\n}".length);
  let isFirst = true;
  for await (const game of games) {
    yield `${isFirst ? "" : ","}\n${JSON.stringify(game, null, 2)}`.replaceAll("\n", "\n    ");
    isFirst = false;
  }
  yield `${isFirst ? "" : "\n  "}]\n}`;
}
