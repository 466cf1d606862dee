/** What skills and named mistakes read, and what they suggest. Neither names a game. */
import type { Attempt } from "@/lib/games/game";
import type { FractionPack, SeenCard, Task, Way } from "@/lib/games/tasks";
import type { Operator } from "@/lib/math/fraction";
import { groupBy } from "@/lib/math/lists";
import { SYMBOLS } from "@/lib/math/print";

/** One thing that one player tried, as it is stored. */
export type Evidence<Kind extends Task["kind"] = Task["kind"]> = Omit<
  Attempt,
  "at" | "task" | "onScreen" | "again" | "ownWay"
> &
  Reading & {
    readonly personId: string;
    readonly recordId: string;
    /** The game of its record. */
    readonly game: string;
    // biome-ignore lint/style/noRestrictedGlobals: only the type, which reads no clock.
    readonly at: Date;
    readonly task: Extract<Task, { kind: Kind }>;
  };

/** What was read from an attempt as it was stored. The first three are null where the player worked nothing out. */
export interface Reading {
  readonly skill: string | null;
  readonly fact: string | null;
  readonly shows: string | null;
  readonly notes: Notes;
}

export interface Notes {
  /** Whether the arithmetic or the judgement was right. That can differ from whether the move was. */
  readonly right?: boolean;
  /** Where it was one step: the sum as the player met it, and what they said that it comes to. */
  readonly step?: { readonly asked: Sum; readonly given: string };
  /** By the name of each mistake that it gave a chance to make. Present for all that was the player's own first try. */
  readonly chances?: Readonly<Record<string, Chance>>;
  /** Present for a card that was solved or given up with no hint, even if it was helped by having a sum put right. */
  readonly way?: Way;
}

/** An entry in which the child could have made a mistake, and whether they did. */
export interface Chance {
  /** The share of random slips here that would look just like the mistake. */
  readonly luck: number;
  /** Null if it was not made. */
  readonly made: Made | null;
}

/** How a mistake showed. `fact` is the step that went wrong, where there is one, and `said` what it was taken to make. */
export type Made = { readonly fact?: Sum; readonly said?: number } & (
  | { readonly as: "step"; readonly fact: Sum; readonly said: number }
  | { readonly as: "answer"; readonly written: string; readonly given: number }
  | { readonly as: "total"; readonly numbers: readonly number[]; readonly target: number }
  | { readonly as: "matched" | "kept-apart" | "put-under"; readonly held: SeenCard; readonly other: SeenCard }
);

/** 7 × 8, without its answer. */
export interface Sum {
  readonly left: number;
  readonly operator: Operator;
  readonly right: number;
}

/** Something to practise. A game that can practise it turns it into a `Practice`. */
export type Topic = KindOfTopic & {
  /** Present where it stands for a whole skill. A check then asks that skill's sums, and its kind is what to practise. */
  readonly skill?: string;
};

type KindOfTopic =
  | { readonly kind: "facts"; readonly facts: Sum[] }
  | { readonly kind: "tables"; readonly tables: number[] }
  /** `reversed` is for pupils who turn it round, as in 3 − 8 given as 5. */
  | { readonly kind: "operation"; readonly operator: Operator; readonly reversed?: true }
  | { readonly kind: "brackets" | "carrying" | "exchanging" }
  /** Brackets, in answers of at least two steps. */
  | { readonly kind: "order" }
  /** Making totals up to 20. */
  | { readonly kind: "totals" }
  | { readonly kind: "fractions"; readonly pack: FractionPack; readonly kinds?: string[] };

export function printSum({ left, operator, right }: Sum): string {
  return `${left} ${SYMBOLS[operator]} ${right}`;
}

/** 3 − 8 or 3 ÷ 12, which a child may turn round. */
export function isSmallerFirst({ left, operator, right }: Sum): boolean {
  return (operator === "-" || operator === "/") && left < right;
}

export function ofKind<Kind extends Task["kind"]>(evidence: readonly Evidence[], ...kinds: Kind[]): Evidence<Kind>[] {
  return evidence.filter((row): row is Evidence & Evidence<Kind> => kinds.some((kind) => kind === row.task.kind));
}

/** Where an attempt can be replayed. `at` is in milliseconds since 1970. */
export interface Moment {
  readonly recordId: string;
  readonly at: number;
}

export function momentOf({ recordId, at }: Pick<Evidence, "recordId" | "at">): Moment {
  return { recordId, at: +at };
}

/** How many of a pupil's latest misses a finding shows. */
export const EXAMPLES_EACH = 4;

export function byPupil<Row extends Pick<Evidence, "personId">>(evidence: readonly Row[]): Map<string, Row[]> {
  return groupBy(evidence, ({ personId }) => personId);
}

export function countRecords(evidence: readonly Evidence[]): number {
  return new Set(evidence.map(({ recordId }) => recordId)).size;
}
