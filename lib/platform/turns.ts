/** Long work, in pieces. Every room shares the server's thread, and on the embedded database its one connection. */
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";
import { forgetOldest } from "./forget-oldest";

/** How many pupils are read, or worked through, in one piece. */
export const PUPILS_A_TURN = 250;

/** Long work goes on after this, even if a move has not ended. */
const RIGHT_OF_WAY_MS = 25;

// The command and each of Next's bundles have their own copy of this module.
const shared = globalThis as { reckonUrgent?: Map<Promise<unknown>, number>; reckonHolding?: AsyncLocalStorage<true> };
shared.reckonUrgent ??= new Map();
shared.reckonHolding ??= new AsyncLocalStorage();
const { reckonUrgent: urgent, reckonHolding: holding } = shared;

/** Has long work wait, between its pieces, for something that has just begun. */
export function goFirst(ended: Promise<unknown>): void {
  const now = performance.now();
  // Some never end.
  forgetOldest(urgent, (until) => until <= now);
  const forget = (): boolean => urgent.delete(ended);
  urgent.set(ended, now + RIGHT_OF_WAY_MS);
  ended.then(forget, forget);
}

/**
 * Call it between two pieces of long work. It lets other requests in, and then waits for the urgent ones that are under
 * way. A move takes several turns of the event loop, and would otherwise wait for a piece in each.
 */
export async function giveWay(): Promise<void> {
  await setImmediate();
  if (holding.getStore()) return;
  for (const [ended, until] of [...urgent]) {
    const left = until - performance.now();
    if (left > 0) await Promise.race([Promise.allSettled([ended]), setTimeout(left)]);
  }
}

/** For work that holds what a move may be waiting for, such as a transaction. To wait for the move would delay both. */
export function withoutWaiting<Result>(work: () => Result): Result {
  return holding.run(true, work);
}

/** So many items at a time. Other requests have their turn between two batches. */
export async function* batchesOf<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  for (let first = 0; first < items.length; first += size) {
    if (first > 0) await giveWay();
    yield items.slice(first, first + size);
  }
}

/** All that `work` gives for each batch, in order. */
export async function inTurns<Item, Result>(
  items: readonly Item[],
  size: number,
  work: (batch: Item[]) => readonly Result[] | Promise<readonly Result[]>,
): Promise<Result[]> {
  const results: (readonly Result[])[] = [];
  for await (const batch of batchesOf(items, size)) results.push(await work(batch));
  return results.flat();
}

/** How many items are sorted, or given a few new fields, in one piece. */
export const ITEMS_A_TURN = 500;

/** As `toSorted`. Each half is sorted apart, and `sort` then finds the two runs and has only to merge them. */
export async function sortInTurns<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): Promise<Item[]> {
  if (items.length <= ITEMS_A_TURN) return items.toSorted(compare);
  const halves = await inTurns(items, Math.ceil(items.length / 2), (half) => sortInTurns(half, compare));
  await giveWay();
  return halves.sort(compare);
}

/** In order, as many at a time as weigh no more than `most`, or one alone if it does. */
export function inLoads<Item>(items: readonly Item[], most: number, weigh: (item: Item) => number): Item[][] {
  const loads: Item[][] = [];
  let room = -1;
  for (const item of items) {
    const weight = weigh(item);
    if (weight > room) {
      loads.push([]);
      room = most;
    }
    loads.at(-1)?.push(item);
    room -= weight;
  }
  return loads;
}
