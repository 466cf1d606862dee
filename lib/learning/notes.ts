/** Reads an attempt once, as it is stored, so that no report has to read an expression. */
import type { Attempt } from "@/lib/games/game";
import { remembering } from "@/lib/games/remembering";
import type { Way } from "@/lib/games/tasks";
import type { Reading } from "./evidence";
import { chancesIn } from "./mistakes/habits";
import { evidenceOf, type Shown } from "./skills/evidence-of";

type Columns = { readonly [Key in "skill" | "fact" | "shows"]: Shown[Key] | null };

export function readAttempt(attempt: Omit<Attempt, "seat" | "at">, way?: Way): Reading & Columns {
  const read = readAlone(attempt);
  return way ? { ...read, notes: { ...read.notes, way } } : read;
}

const readAlone = remembering((attempt: Omit<Attempt, "seat" | "at">): Reading & Columns => {
  const { skill = null, fact = null, shows = null, ...worked } = evidenceOf(attempt) ?? {};
  const chances = chancesIn(attempt);
  return { skill, fact, shows, notes: { ...worked, ...(chances && { chances }) } };
});
