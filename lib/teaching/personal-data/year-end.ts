/** The end of a class's year: its pupils go on, and it is archived, all or nothing. */
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/database";
import { classes } from "@/db/schema/classes";
import { type Person, requireAdult } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { insertClass, renewCode } from "@/lib/people/classes/class";
import { offerPupils } from "@/lib/people/classes/handover";
import type { YearEnded, yearEndSchema } from "@/lib/people/classes/inputs";
import { lockClass, lockMembers } from "@/lib/people/classes/locks";
import { enrolAlso, movePupils, unenrol } from "@/lib/people/classes/move";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { setArchived } from "./erase";

const WORDS = wordsOf("personalData");

type YearEnd = z.infer<typeof yearEndSchema>;

/** A handover's `link` is its secret, which the caller makes into an address. */
export async function endYear(db: Database, viewer: Person | null, wanted: YearEnd): Promise<YearEnded> {
  return db.transaction(async (tx) => {
    const taught = await lockClass(tx, viewer, wanted.classId, "update");
    if (taught.archivedAt) throw new Refused("archived", WORDS.yearEnded);
    const ended = await sendOn(tx, requireAdult(viewer), taught, wanted.next);
    await setArchived(tx, viewer, { classId: taught.id, archived: true });
    return ended;
  });
}

async function sendOn(tx: Database, teacher: Person, from: Class, next: YearEnd["next"]): Promise<YearEnded> {
  if (next.to === "nowhere") return {};
  const going = { classId: from.id, pupilIds: next.pupilIds, stay: false };
  switch (next.to) {
    case "new":
      return { classId: await carryOn(tx, teacher, from, next.name, next.pupilIds) };
    case "mine":
      await movePupils(tx, teacher, { ...going, toClassId: next.classId });
      return { classId: next.classId };
    case "teacher":
      return { link: await offerPupils(tx, teacher, going) };
  }
}

/** The new class takes over the code and the namesakes' numbers, so that all that is printed on a card still works. */
async function carryOn(tx: Database, teacher: Person, from: Class, name: string, pupilIds: string[]): Promise<string> {
  const { timeZone, code, weekStartsOn, curriculum, leaderboards } = from;
  const members = await lockMembers(tx, from.id, pupilIds);
  const { id } = await insertClass(tx, teacher, { name, timeZone });
  await renewCode(tx, teacher, { classId: from.id });
  await tx.update(classes).set({ code, weekStartsOn, curriculum, leaderboards }).where(eq(classes.id, id));
  await enrolAlso(
    tx,
    members.map(({ personId, schoolId, nameNumber }) => ({ classId: id, personId, schoolId, nameNumber })),
  );
  await unenrol(tx, members);
  return id;
}
