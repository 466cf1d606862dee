/** All that finding a habit needs to know of one child's entries. It is plain JSON, and no larger after a year than a term. */
import type { Task } from "@/lib/games/tasks";
import { addUp, type ByKey, countBy, entriesOf, type Latest, latestOf, totalBy } from "@/lib/math/totals";
import type { NotedEntry, Sighting } from "./mistake";

export interface Entered {
  readonly entries: number;
  readonly wrong: number;
}

/** All the child's own entries, by the kind of task. */
export type OwnEntries = ByKey<Task["kind"], Entered>;

/** The entries that gave a chance to make one mistake. */
export interface Chances {
  /** By `Chance.luck`. */
  readonly byLuck: ByKey<string, number>;
  readonly byKind: OwnEntries;
  readonly made: Entered;
}

export interface MistakeHistory {
  readonly chances: Chances;
  readonly sightings: Latest<Sighting>;
  /** When it was last made, and how things stood then. */
  readonly lastSeen?: { readonly at: number; readonly own: OwnEntries; readonly chances: Chances };
  /** The moments of the right first tries since then that gave a chance to make it. */
  readonly rightSince: Latest<number>;
}

export interface MistakeLog {
  readonly own: OwnEntries;
  /** By name, those that they had a chance to make. */
  readonly mistakes: ByKey<string, MistakeHistory>;
}

/** Enough to choose what to practise from. */
const SIGHTINGS_KEPT = 20;

/** From one child's entries, oldest first. */
export function logMistakes(entries: readonly NotedEntry[]): MistakeLog {
  const own = ownEntries(entries);
  const met = [...new Set(own.flatMap(({ notes }) => Object.keys(notes.chances ?? {})))];
  return { own: byKind(own), mistakes: Object.fromEntries(met.map((name) => [name, historyOf(name, entries, own)])) };
}

/** What the child entered by themselves. The same wrong entry again on one card is not a second mistake. */
function ownEntries(entries: readonly NotedEntry[]): NotedEntry[] {
  const seen = new Set<string>();
  return entries.filter(({ notes, entered, right, recordId, task }) => {
    if (!notes.chances) return false;
    return right || seen.size < seen.add(JSON.stringify([recordId, task, entered])).size;
  });
}

function countEntered(entries: readonly NotedEntry[]): Entered {
  return { entries: entries.length, wrong: entries.filter(({ right }) => !right).length };
}

function byKind(entries: readonly NotedEntry[]): OwnEntries {
  return totalBy(entries, ({ task }) => task.kind, countEntered);
}

function chancesOf(name: string, own: readonly NotedEntry[]): Chances {
  const chances = own.filter(({ notes }) => notes.chances?.[name]);
  return {
    byLuck: countBy(chances, ({ notes }) => `${notes.chances?.[name]?.luck}`),
    byKind: byKind(chances),
    made: countEntered(chances.filter(({ notes }) => notes.chances?.[name]?.made)),
  };
}

function historyOf(name: string, entries: readonly NotedEntry[], own: readonly NotedEntry[]): MistakeHistory {
  const sightings = own.flatMap(({ notes, task, recordId, at }): Sighting[] => {
    const made = notes.chances?.[name]?.made;
    return made ? [{ ...made, ...("pack" in task && { pack: task.pack }), recordId, at: +at }] : [];
  });
  const place = entries.findLastIndex(({ notes }) => notes.chances?.[name]?.made);
  const [last, untilThen] = [entries[place], ownEntries(entries.slice(0, place + 1))];
  const since = entries.slice(place + 1).filter(({ shows, notes }) => shows === "hit" && notes.chances?.[name]);
  return {
    chances: chancesOf(name, own),
    sightings: latestOf(sightings, SIGHTINGS_KEPT),
    ...(last && { lastSeen: { at: +last.at, own: byKind(untilThen), chances: chancesOf(name, untilThen) } }),
    rightSince: latestOf(
      since.map(({ at }) => +at),
      1,
    ),
  };
}

/** The log of two stretches of play, one after the other, that share no record. */
export function joinLogs(earlier: MistakeLog, later: MistakeLog): MistakeLog {
  const mistakes = { ...earlier.mistakes };
  for (const [name, after] of entriesOf(later.mistakes)) {
    const [before, seen] = [earlier.mistakes[name], after.lastSeen];
    const lastSeen = seen
      ? { at: seen.at, own: addUp(earlier.own, seen.own), chances: addUp(before?.chances, seen.chances) }
      : before?.lastSeen;
    mistakes[name] = {
      chances: addUp(before?.chances, after.chances),
      sightings: addUp(before?.sightings, after.sightings),
      ...(lastSeen && { lastSeen }),
      rightSince: seen ? after.rightSince : addUp(before?.rightSince, after.rightSince),
    };
  }
  return { own: addUp(earlier.own, later.own), mistakes };
}
