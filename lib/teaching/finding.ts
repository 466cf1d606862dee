import type { ReactNode } from "react";
import type { Practice } from "@/lib/games/practice";
import type { Moment, Topic } from "@/lib/learning/evidence";
import type { Scope } from "./scope";

/** Something that a teacher could act on tomorrow. */
export interface Finding {
  /** Tells it from the other findings of a page. */
  readonly key: string;
  /** "6 pupils slip on the 7 and 8 tables" */
  readonly title: string;
  /** Whether the title names its one pupil. */
  readonly namesPupil?: boolean;
  /** The counts that it rests on: "19 misses in 41 tries. Most often 7 × 8, given as 54." */
  readonly counts: string;
  readonly pupilIds: readonly string[];
  /** Roughly how many pupils' worth of need it shows. The weightiest are shown first. */
  readonly weight: number;
  /** The pupils' own work, each with the place in a record where it can be replayed. */
  readonly examples: readonly Example[];
  /** By pupil, how many there are in all, where the examples are only the latest of a longer list. */
  readonly exampleCounts?: ReadonlyMap<string, number>;
  /** Two lines on how to teach it. */
  readonly tip?: string;
  /** The address of the picture of one of their own wrong answers. It names nobody, so it can go on a projector. */
  readonly picture?: string;
  /** The maths that it is about. One about how pupils play, or whether they do, has none. */
  readonly topic?: Topic;
  /** Practice that would help. */
  readonly practice?: Practice;
  /** Whether that practice is best done without hints. */
  readonly withoutHints?: true;
}

/** Draws the way to a focus group for a finding, or for a skill, whose id is then the key. It may draw nothing. */
export type OfferGroup = (need: Pick<Finding, "key" | "topic" | "pupilIds">) => ReactNode;

export interface Example {
  readonly pupilId: string;
  /** "42 − 17 given as 35" */
  readonly words: string;
  readonly recordId: string;
  readonly at: Date;
}

/** A finding takes this many misses. */
export const FEWEST_MISSES = 3;

/** The name for a finding's title, if it is about one pupil. Otherwise the title counts them. */
export function nameIfAlone({ pupils }: Scope, pupilIds: readonly string[]): string | undefined {
  return pupilIds.length === 1 ? pupils.find(({ id }) => id === pupilIds[0])?.shortName : undefined;
}

export function examplesOf<Each extends Moment>(
  pupilId: string,
  theirs: readonly Each[],
  words: (each: Each) => string,
): Example[] {
  return theirs.map((each) => ({ pupilId, words: words(each), recordId: each.recordId, at: new Date(each.at) }));
}
