import type { Attempt } from "@/lib/games/game";
import type { FractionPack } from "@/lib/games/tasks";
import type { Chance, Evidence, Made, Moment, Topic } from "../evidence";

/** As much of an attempt as a recogniser reads. */
export type Entry = Pick<Attempt, "task" | "entered" | "right" | "arithmetic">;

/** As much of a stored attempt as finding a habit reads. */
export type NotedEntry = Pick<Evidence, "task" | "entered" | "right" | "shows" | "notes" | "recordId" | "at">;

/** One time that a mistake was made. */
export type Sighting = Made & Moment & { readonly pack?: FractionPack };

export interface Mistake {
  /** Null for an entry that gave no chance to make it. */
  read(entry: Entry): Chance | null;
  /** `sightings` are newest first. */
  topic(sightings: readonly Sighting[]): Topic;
}
