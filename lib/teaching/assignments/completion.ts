import type { handIns } from "@/db/schema/assignments";
import { type Day, dayOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("completion");

type HandInRow = typeof handIns.$inferSelect;

/** How far one pupil has got with one week of an assignment. */
export interface Completion {
  /** Never more than `amount`. */
  readonly done: number;
  readonly amount: number;
  /** How many of those done had help. */
  readonly helped: number;
  readonly finishedOn: Day | null;
  /** Finished after the day that it was due, or still unfinished after it. */
  readonly late: boolean;
  /** It is known to have reached no device of theirs. */
  readonly unreceived: boolean;
}

interface Terms {
  readonly amount: number;
  readonly due: Day;
  readonly timeZone: string;
  /** Now, or when the assignment was stopped: nobody becomes late for work that has been called off. */
  readonly asOf: Date;
  /** No delivery was noted. Work that was handed in shows that there was one all the same. */
  readonly undelivered?: boolean;
}

export function completionOf(work: readonly Pick<HandInRow, "at" | "helped">[], terms: Terms): Completion {
  const { amount, due, timeZone, asOf, undelivered = false } = terms;
  const counted = [...work].sort((a, b) => +a.at - +b.at).slice(0, amount);
  const last = counted[amount - 1];
  const finishedOn = last ? dayOf(last.at, timeZone) : null;
  return {
    done: counted.length,
    amount,
    helped: counted.filter(({ helped }) => helped).length,
    finishedOn,
    late: (finishedOn ?? dayOf(asOf, timeZone)) > due,
    unreceived: undelivered && work.length === 0,
  };
}

export function completionWords({ done, amount, finishedOn, late, unreceived }: Completion): string {
  if (unreceived) return WORDS.unreceived;
  if (finishedOn) return late ? WORDS.doneLate : WORDS.done;
  return (late ? WORDS.overdue : WORDS.underWay)({ done, amount });
}
