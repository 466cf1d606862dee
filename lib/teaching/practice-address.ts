import type { z } from "zod";
import { type Practice, practiceSchema } from "@/lib/games/practice";
import { type Settable, settableSchema } from "@/lib/learning/settable";
import { classAddress } from "@/lib/people/classes/pages";
import { printPositions } from "@/lib/people/classes/positions";
import { PAGE_ROWS } from "@/lib/platform/paging";
import type { Scope } from "./scope";

/** The terms of an assignment that setting it again keeps. */
export interface KeptTerms {
  readonly amount: number;
  readonly hints: boolean;
  readonly weekly: boolean;
}

/** The form that sets work, filled in and ready to confirm. */
export function setPracticeAddress(
  classId: string,
  pupilIds: readonly string[],
  practice: Settable,
  terms?: KeptTerms,
): string {
  const query = new URLSearchParams({
    pupils: pupilIds.join(),
    practice: JSON.stringify(practice),
    ...(terms && { amount: String(terms.amount), hints: String(terms.hints), weekly: String(terms.weekly) }),
  });
  return classAddress(classId, "assignments/new", query);
}

/** The same, for any number of a class's pupils. */
export function setPracticeFor(
  { taught, roll }: Pick<Scope, "taught" | "roll">,
  pupilIds: readonly string[],
  practice: Settable,
  terms?: KeptTerms,
): string {
  if (pupilIds.length <= PAGE_ROWS) return setPracticeAddress(taught.id, pupilIds, practice, terms);
  const wanted = new Set(pupilIds);
  return setPracticeAddress(taught.id, [printPositions(roll.filter(({ id }) => wanted.has(id)))], practice, terms);
}

/** The `practice` of such an address. Null if it cannot be read. */
export function readSettable(json: string): Settable | null {
  return readAs(settableSchema, json);
}

/** The same, where only a game's practice will do. */
export function readPractice(json: string): Practice | null {
  return readAs(practiceSchema, json);
}

function readAs<Read>(schema: z.ZodType<Read>, json: string): Read | null {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
