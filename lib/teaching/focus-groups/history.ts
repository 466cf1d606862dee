/** What one pupil's play comes to in a focus group. All of it goes by when it was played, and never by when it arrived. */

import { printSum } from "@/lib/learning/evidence";
import { sum } from "@/lib/math/lists";
import { type Day, dayOf, daysAfter, daysBetween, isWeekday } from "@/lib/platform/days";
import { answerWords, givenWords, itemWords } from "@/lib/play/learning-words/checks";
import type { HandIn } from "@/lib/teaching/assignments/handed-in";
import type { CheckMiss, CheckSitting } from "@/lib/teaching/checks/sittings";
import type { CheckResult, Practised, WhyNotSat, WhySetAside, WrongAnswer } from "./group";
import { CHECKS, type CheckName, DAYS_OPEN, type Timetable } from "./timetable";

/** One pupil's part in a group. */
export interface History {
  readonly timetable: Timetable;
  readonly timeZone: string;
  readonly weekStartsOn: number;
  readonly today: Day;
  readonly joinedOn: Day;
  /** Null for the rest of the class. */
  readonly pickedAt: Date | null;
  /** When the group's work stopped being theirs, if it has. */
  readonly ended: { readonly why: "left" | "stopped"; readonly day: Day } | null;
  readonly sittings: Readonly<Partial<Record<CheckName, CheckSitting>>>;
  /** The checks that have reached a device of theirs. */
  readonly received: readonly CheckName[];
  /** When they tried the practice, and what of it they finished. */
  readonly tries: readonly Date[];
  readonly handIns: readonly Pick<HandIn, "week" | "at">[];
}

export function resultsOf(history: History): Record<CheckName, CheckResult> {
  return {
    first: checkResultOf("first", history),
    second: checkResultOf("second", history),
    third: checkResultOf("third", history),
  };
}

function checkResultOf(check: CheckName, history: History): CheckResult {
  const found = history.sittings[check];
  if (!found?.finished) return { state: "not-sat", why: found ? "unfinished" : whyNotSat(check, history) };
  const { right, asked: total, at, recordId } = found;
  const sitting = { right, total, at, day: dayOf(at, history.timeZone), recordId };
  const why = whySetAside(check, sitting, history);
  return why ? { state: "set-aside", why, ...sitting } : { state: "sat", ...sitting };
}

function whyNotSat(check: CheckName, { timetable, today, ended, received }: History): WhyNotSat {
  const { opens, closes } = timetable[check];
  if (ended && ended.day <= closes) return ended.why;
  if (today < opens) return "not-open";
  if (today > closes) return "missed";
  return received.includes(check) ? "waiting" : "not-received";
}

/** A device that was offline while the weeks were changed keeps to the old days, so a check may fairly be early. */
function whySetAside(check: CheckName, { at, day }: { at: Date; day: Day }, history: History): WhySetAside | null {
  const { timetable, timeZone, pickedAt, sittings, tries } = history;
  const { first, second } = sittings;
  switch (check) {
    case "first":
      if (first && pickedAt && first.beganAt < pickedAt) return "before-picking";
      if (tries.some((tried) => tried < at)) return "after-practice";
      return day > timetable.first.closes || (second && second.beganAt < at) ? "out-of-turn" : null;
    case "second":
      return day >= timetable.third.opens ? "out-of-turn" : null;
    case "third": {
      const inTurn = second && dayOf(second.at, timeZone) < timetable.third.opens;
      const secondOn = inTurn ? dayOf(second.at, timeZone) : timetable.second.opens;
      return daysBetween(secondOn, day) < DAYS_OPEN ? "out-of-turn" : null;
    }
  }
}

/** `amount` is what is set in each week. */
export function practisedIn(history: History, amount: number): Practised {
  const { timetable, timeZone, today, joinedOn, ended, sittings, tries, handIns } = history;
  const { opens, closes } = timetable.practice;
  const checkedAt = sittings.second?.beganAt;
  const counts = (at: Date): boolean => !checkedAt || at < checkedAt;
  const ends = [today, ended?.day ?? today, checkedAt ? daysAfter(dayOf(checkedAt, timeZone), -1) : today];
  const [last = closes] = [closes, ...ends].sort();
  const had = Array.from({ length: daysBetween(joinedOn, last) + 1 }, (_, day) => daysAfter(joinedOn, day));

  const days = new Set(tries.filter(counts).map((at) => dayOf(at, timeZone)));
  const done = handIns.filter(({ at }) => counts(at)).map(({ week }) => week);
  const weeks = new Set([...had.map((day) => Math.floor(daysBetween(opens, day) / 7)), ...done]);
  return {
    days: days.size,
    schoolDays: new Set([...had.filter((day) => isWeekday(day, history.weekStartsOn)), ...days]).size,
    done: sum([...weeks].map((week) => Math.min(amount, done.filter((each) => each === week).length))),
    set: amount * weeks.size,
  };
}

/** "I don't know" is no wrong answer. Among those that were given as often, it is the first that was asked. */
export function wrongAnswerOf(history: History): WrongAnswer | null {
  const { sittings } = history;
  const check = CHECKS.findLast((name) => checkResultOf(name, history).state === "sat");
  if (!check) return null;
  const all = CHECKS.flatMap((name) => sittings[name]?.misses ?? []).map(sameAnswerKey);
  const [commonest] = (sittings[check]?.misses ?? [])
    .flatMap((miss): WrongAnswer[] => {
      const { item, entered, recordId, at } = miss;
      if (entered === null) return [];
      const times = all.filter((key) => key === sameAnswerKey(miss)).length;
      const words = { asked: itemWords(item), given: answerWords(item, entered), words: givenWords(item, entered) };
      return [{ ...words, times, check, recordId, at }];
    })
    .sort((a, b) => b.times - a.times);
  return commonest ?? null;
}

/** Parallel forms turn a sum round, so 7 × 8 given as 48 is the same answer as 8 × 7 given as 48. */
function sameAnswerKey({ item, entered }: CheckMiss): string {
  if (item.kind !== "sum") return JSON.stringify([item.kind === "match" ? item.card : item.text, entered]);
  const turns = (item.operator === "+" || item.operator === "*") && item.left > item.right;
  return JSON.stringify([printSum(turns ? { ...item, left: item.right, right: item.left } : item), entered]);
}
