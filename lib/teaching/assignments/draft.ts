/** What the form that sets work holds, and how that becomes a practice. */

import { practiceOfWork } from "@/lib/learning/path/work";
import type { Settable } from "@/lib/learning/settable";
import { readPositions } from "@/lib/people/classes/positions";
import { isDay } from "@/lib/platform/days";
import type { Draft, Work } from "@/lib/teaching/descriptor";
import { readSettable } from "@/lib/teaching/practice-address";
import type { Query, ReportedPupil } from "@/lib/teaching/scope";
import type { Dates } from "./dates";
import { amountSchema } from "./inputs";
import { kindOf } from "./kinds";

export function draftOf(practice: Settable, amount?: number): Draft<Settable> {
  const form = kindOf(practice);
  const usual = (form.termly ? form : kindOf(practiceOfWork(practice) ?? practice)).usual.amount;
  return { ...form.usual, practice, amount: String(amount ?? usual), typed: form.typedIn?.(practice) };
}

/** What the draft asks for, or a sentence saying what is wrong with it. */
export function readDraft(draft: Draft<Settable>): Work<Settable> | string {
  const { practice } = draft;
  const read = kindOf(practice).read?.(draft);
  if (read) return read;
  const amount = amountSchema.safeParse(/^\d+$/.test(draft.amount.trim()) ? Number(draft.amount) : Number.NaN);
  return amount.success ? { practice, amount: amount.data } : (amount.error.issues[0]?.message ?? "");
}

/** Why a practice cannot be set as work, or null if it can. */
export function whyUnsettable(practice: Settable): string | null {
  return kindOf(practice).whyUnsettable?.(practice) ?? null;
}

/** What an address made by `setPracticeAddress` suggests. */
export interface Suggestion {
  readonly practice: Settable | null;
  /** Null is the whole class. */
  readonly pupilIds: readonly string[] | null;
  /** Without one, the game's usual amount is offered. */
  readonly amount?: number;
  readonly hints: boolean;
  /** Without one, it is as is usual for the kind of work. */
  readonly weekly?: boolean;
  /** Without them, it starts today and is due in a week. */
  readonly dates?: Dates;
  /** Whether the address had a practice that could not be read. */
  readonly garbled: boolean;
}

export function readSuggestion(query: Query, pupils: readonly Pick<ReportedPupil, "id" | "position">[]): Suggestion {
  const named = typeof query.pupils === "string" ? query.pupils : "";
  const [ids, positions] = [new Set(named.split(",")), readPositions(named)];
  const { starts, due } = query;
  const practice = readSettable(String(query.practice));
  return {
    practice,
    pupilIds: named ? pupils.flatMap(({ id, position }) => (ids.has(id) || positions.has(position) ? id : [])) : null,
    amount: amountSchema.safeParse(Number(query.amount)).data,
    hints: query.hints !== "false",
    weekly: query.weekly === undefined ? undefined : query.weekly === "true",
    dates: isDay(starts) && isDay(due) ? { starts, due, lastDue: null } : undefined,
    garbled: query.practice !== undefined && !practice,
  };
}
