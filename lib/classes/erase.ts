import { and, eq, inArray, notExists } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, enrolments } from "@/db/schema/classes";
import { people } from "@/db/schema/people";
import { erasePeople } from "@/lib/records/erase";

/** Erases a class that the caller has the right to erase, and its pupils who are in no other. Call it in a transaction. */
export async function eraseClass(tx: Database, classId: string): Promise<void> {
  // Nobody can be enrolled from here on.
  await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for("update");
  // Without this lock, two classes that go at once would each spare a pupil for the sake of the other.
  const members = await tx
    .select({ id: people.id })
    .from(people)
    .innerJoin(enrolments, eq(enrolments.personId, people.id))
    .where(eq(enrolments.classId, classId))
    .orderBy(people.id)
    .for("update", { of: people });
  await tx.delete(classes).where(eq(classes.id, classId));

  const ids = members.map(({ id }) => id);
  const elsewhere = tx.select().from(enrolments).where(eq(enrolments.personId, people.id));
  const left = await tx
    .select({ id: people.id })
    .from(people)
    .where(and(inArray(people.id, ids), notExists(elsewhere)));
  await erasePeople(
    tx,
    left.map(({ id }) => id),
  );
}
