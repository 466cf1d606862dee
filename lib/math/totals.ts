/** Plain JSON that adds up: the totals of two stretches of time make the totals of both, with no need to look again. */
import { groupBy } from "./lists";

/** How many there were, and the last few of them, oldest first. */
export interface Latest<Item> {
  readonly count: number;
  readonly keep: number;
  readonly latest: readonly Item[];
}

export function latestOf<Item>(items: readonly Item[], keep: number): Latest<Item> {
  return { count: items.length, keep, latest: items.slice(-keep) };
}

/** In the order in which they were first met, provided that no key is a whole number. */
export type ByKey<Key extends string, Total> = Readonly<Partial<Record<Key, Total>>>;

export function totalBy<Item, Key extends string, Total>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
  totalOf: (same: Item[], key: Key) => Total,
): ByKey<Key, Total> {
  const totals = [...groupBy(items, keyOf)].map(([key, same]) => [key, totalOf(same, key as Key)]);
  return Object.fromEntries(totals);
}

export function countBy<Item, Key extends string>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): ByKey<Key, number> {
  return totalBy(items, keyOf, ({ length }) => length);
}

/** `Object.entries`, keeping the types. */
export function entriesOf<Key extends string, Total>(totals: ByKey<Key, Total> | undefined): [Key, Total][] {
  return Object.entries(totals ?? {}) as [Key, Total][];
}

/** Numbers are added, lists are joined, a `Latest` keeps its last few, and any other object is added up key by key. */
export function addUp<Totals>(earlier: Totals | undefined, later: Totals): Totals {
  return added(earlier, later) as Totals;
}

function added(earlier: unknown, later: unknown): unknown {
  if (earlier === undefined) return later;
  if (typeof earlier === "number") return earlier + (later as number);
  if (Array.isArray(earlier)) return earlier.concat(later);
  if (isLatest(earlier) && isLatest(later)) {
    const { keep } = later;
    return { count: earlier.count + later.count, keep, latest: earlier.latest.concat(later.latest).slice(-keep) };
  }
  const both: Record<string, unknown> = { ...earlier };
  for (const [key, total] of Object.entries(later as object)) both[key] = added(both[key], total);
  return both;
}

function isLatest(totals: unknown): totals is Latest<unknown> {
  return "latest" in (totals as object);
}
