import { setTimeout as sleep } from "node:timers/promises";

/**
 * Does `work` at the time `due`, and gives the milliseconds that it took. If that time has passed, because the move
 * before was slow, the wait counts too: a server cannot look better by holding its load back.
 */
export async function timeAt(due: number, work: () => Promise<unknown>): Promise<number> {
  let from = due;
  if (performance.now() < due) {
    await sleep(due - performance.now());
    from = performance.now();
  }
  await work();
  return performance.now() - from;
}

/** A number from the command line, counted from 0. */
export function argument(place: number, usual: number): number {
  const value = Number(process.argv[2 + place] ?? usual);
  if (!(Number.isInteger(value) && value > 0)) throw new Error(`"${process.argv[2 + place]}" is not a count.`);
  return value;
}
