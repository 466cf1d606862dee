/** How far a demo class has been made. Every page of a class asks, so this imports no game. */
import { and, eq, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { classes, teachers } from "@/db/schema/classes";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { CAST } from "./cast";

const WORDS = wordsOf("demoClass");

export interface DemoProgress {
  readonly classId: string;
  /** How many of its pupils have had their weeks of play. */
  readonly done: number;
  readonly of: number;
}

export function requireDemo({ id, demoProgress }: Pick<Class, "id" | "demoProgress">): DemoProgress {
  if (demoProgress === null) throw new Refused("not-a-demo", WORDS.notADemo);
  return { classId: id, done: Math.max(demoProgress, 0), of: CAST.length };
}

/** The demo classes that the viewer teaches: their own, and any that they were invited to. */
export async function demosOf(db: Database, viewer: Person | null): Promise<DemoProgress[]> {
  if (viewer?.kind !== "adult") return [];
  const found = await db
    .select({ id: classes.id, demoProgress: classes.demoProgress })
    .from(teachers)
    .innerJoin(classes, eq(classes.id, teachers.classId))
    .where(and(eq(teachers.personId, viewer.id), isNotNull(classes.demoProgress)));
  return found.map(requireDemo);
}
