/** Reading what was handed in, and which of it counts. */
import { and, asc, eq, inArray, type SQL } from "drizzle-orm";
import { type Database, isAmong } from "@/db/database";
import { handIns } from "@/db/schema/assignments";
import { records } from "@/db/schema/records";
import { questionsOf } from "@/lib/games/practice";
import { practiceOfWork } from "@/lib/learning/path/work";
import type { Assignment } from "./weeks";

export type HandIn = typeof handIns.$inferSelect;

export interface HandedIn {
  readonly counted: readonly HandIn[];
  /** A teacher's own question, answered again on another device or by a pupil who has since been merged. */
  readonly repeats: readonly HandIn[];
}

/**
 * Oldest first, of some pupils. Each of a teacher's own questions counts once a week or, where the amount is
 * more than there are questions, as often as it must come round. The first release counted every repeat, and those
 * that it took in stay counted. `narrower` may leave out whole weeks.
 */
export async function readHandIns(
  db: Database,
  set: readonly Pick<Assignment, "id" | "practice" | "amount" | "setAt" | "trackedFrom">[],
  personIds: readonly string[],
  narrower?: SQL,
): Promise<HandedIn> {
  const written = new Map(
    set.flatMap(({ id, practice, amount, setAt, trackedFrom }) => {
      const played = practiceOfWork(practice);
      const questions = played && questionsOf(played);
      const upgradedAt = trackedFrom > setAt ? trackedFrom : new Date(0);
      return questions ? [[id, { ...questions, turns: Math.ceil(amount / questions.count), upgradedAt }] as const] : [];
    }),
  );
  const ids = set.map(({ id }) => id);
  const found = await db
    .select({ row: handIns, setup: records.setup })
    .from(handIns)
    .leftJoin(records, and(eq(records.id, handIns.recordId), inArray(handIns.assignmentId, [...written.keys()])))
    .where(and(isAmong(handIns.assignmentId, ids), isAmong(handIns.personId, personIds), narrower))
    .orderBy(asc(handIns.at), asc(handIns.recordId));

  const [counted, repeats]: [HandIn[], HandIn[]] = [[], []];
  const answered = new Map<string, number>();
  for (const { row, setup } of found) {
    const questions = written.get(row.assignmentId);
    const key = `${row.assignmentId} ${row.week} ${row.personId} ${questions?.keyOf(setup)}`;
    const times = (answered.get(key) ?? 0) + 1;
    answered.set(key, times);
    (questions && times > questions.turns && row.at >= questions.upgradedAt ? repeats : counted).push(row);
  }
  return { counted, repeats };
}
