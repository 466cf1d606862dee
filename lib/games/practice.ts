/** What a pupil can be asked to play. A teacher chooses one, or a finding suggests it. It is stored, so it only grows. */
import { z } from "zod";
import type { PracticeRules, SetQuestions, Undealable } from "./descriptor";
import { FAMILIES, type Family, RULES } from "./list";
import type { Derived } from "./record";

type Schema<Game extends Family = Family> = (typeof RULES)[Game]["practice"]["schema"];

export type Practice<Game extends Family = Family> = z.infer<Schema<Game>>;

const schemas = FAMILIES.map((family) => RULES[family].practice.schema);
export const practiceSchema = z.discriminatedUnion("game", schemas as [Schema, ...Schema[]]);

function rulesOf({ game }: Practice): PracticeRules<Practice> {
  return RULES[game].practice;
}

/** Why a practice cannot be dealt, or null if it can. */
export function whyUndealable(practice: Practice): Undealable | null {
  return rulesOf(practice).whyUndealable?.(practice) ?? null;
}

/** Whether a finished record counts as one piece of that practice. */
export function fulfils(derived: Derived, practice: Practice): boolean {
  return rulesOf(practice).fulfils(derived, practice);
}

export function questionsOf(practice: Practice): SetQuestions | null {
  return rulesOf(practice).questions?.(practice) ?? null;
}
