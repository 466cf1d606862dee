/** What a focus group's pages say. */
import type { Change, Lasting, Score } from "@/lib/learning/checks/change";
import { dayWords } from "@/lib/platform/day-words";
import type { Day } from "@/lib/platform/days";
import { listed } from "@/lib/platform/language/lists";
import { amount } from "@/lib/ui/amount";
import { upToAPage } from "@/lib/ui/pager";
import type { Practised, WhyNotSat, WhySetAside } from "./group";
import type { CheckName } from "./timetable";

interface Went {
  readonly before: number;
  readonly after: number;
}
type OutOf = Went & { readonly total: number };
type Counted = Went & { readonly count: number };

export const RESULT_WORDS = {
  /** A headline is shown alone in lists, so it must itself say when it is not of everyone. */
  who: (sat: number, of: number) => (sat === of ? "The group" : `${sat} of the ${of} pupils`),
  went: (who: string, { before, after, total }: OutOf) => `${who} went from ${before} right to ${after}, of ${total}`,
  noChange: ({ before, after, total }: OutOf) => `No clear change: ${before} right and then ${after}, of ${total}`,
  change: {
    gained: "That is a clear gain: more than a good day would explain.",
    unclear: "Scores can differ by this much from day to day, so the checks cannot tell whether anything was learnt.",
    fell: "That is a clear fall: more than a bad day would explain.",
  } satisfies Record<Change, string>,
  stoodOut: (names: readonly string[]) => `Even so, ${listed(upToAPage(names))} made a clear gain.`,
  counted(sat: number, of: number) {
    if (sat === 1) return `Only 1 of the ${of} pupils has sat both checks.`;
    return sat === of
      ? `These are averages of ${of === 2 ? "both" : `all ${of}`} pupils.`
      : `These are averages of the ${sat} pupils, of ${of}, who sat both checks.`;
  },
  rest: ({ count, before, after }: Counted) =>
    `The rest of the class (${count} sat both) ${before === after ? `stayed at ${after}` : `went from ${before} to ${after}`}.`,
  noRoom: "They had no room to rise as far.",
  noTime: ({ rest, group }: Readonly<Record<"rest" | "group", number>>) =>
    `That is no fair comparison: their checks were ${amount(rest, "day")} apart, and the group’s ${group}.`,
  restAsMuch: ({ count, before, after }: Counted) =>
    `But the rest of the class (${count} sat both) rose about as much or more, from ${before} to ${after}, without being in the group.`,
  lasting: {
    held: (weeks) => `About ${weeks} weeks on, the gain had held.`,
    slipped: (weeks) => `About ${weeks} weeks on, part of the gain had held.`,
    faded: (weeks) => `About ${weeks} weeks on, the gain had faded.`,
    unclear: (weeks) => `About ${weeks} weeks on, it is not clear whether it had lasted.`,
  } satisfies Record<Lasting, (weeks: number) => string>,
  allThree: (count: number, [first, second, third]: readonly number[]) =>
    `The ${count === 1 ? "one" : count} who sat all three checks got ${first}, ${second} and then ${third}.`,
} as const;

export const PROGRESS_WORDS = {
  made: "The group is ready",
  madeAbout: "There is nothing more to set. Each pupil finds the first check on their home page, and the rest follows.",
  sat: (check: CheckName, { sat, of }: { readonly sat: number; readonly of: number }) =>
    `${sat} of ${of} ${sat === 1 ? "has" : "have"} sat the ${check} check`,
  practiceFollows: "Each pupil’s practice begins once they have sat it.",
  practising: (week: number, weeks: number) => `Practising: week ${week} of ${weeks}`,
  began: (count: number, right: number, total: number) =>
    count === 1
      ? `The one pupil who sat the first check got ${right} right, of ${total}.`
      : `The ${count} who sat the first check averaged ${right} right, of ${total}.`,
  secondOpens: (day: Day) => `The second check opens on ${dayWords(day)}.`,
  thirdOpens: (day: Day) => `A third check opens on ${dayWords(day)}.`,
  resultFollows: "The result shows once most of them have sat the second.",
  noFirsts: "There is no first check to compare it with.",
  noPairs: "Nobody sat both checks, so there is no result",
  stopped: (day: Day) => `Stopped on ${dayWords(day)}, with no result`,
} as const;

/** Up to this many pupils, a group is called small. */
const SMALL_GROUP = 8;

export const TRUST_WORDS = {
  title: "How far to trust this",
  size(pupils: number) {
    if (pupils > SMALL_GROUP) return "A few questions either way can be luck.";
    return pupils === 1
      ? "With one pupil, only a very large change can be told from luck."
      : `With ${pupils} pupils, only a large change can be told from luck.`;
  },
  picked:
    "Pupils who are picked for a low score tend to do better next time with no help, so the first check comes after they are picked.",
  cause: "The checks cannot say why a score changed: lessons and home count too.",
} as const;

export const NOTE_WORDS = {
  /** For one pupil, by why they are named. */
  title: {
    unmoved: (name: string) => `${name} has not moved`,
    lower: (name: string) => `${name} has not moved up`,
    slipped: (name: string) => `${name} has slipped back`,
    idle: (name: string) => `No practice from ${name} yet`,
  },
  practised: ({ days, schoolDays }: Practised) =>
    days === 0
      ? `No practice has arrived from their ${amount(schoolDays, "school day")}.`
      : `Practised on ${amount(days, "day")} of ${schoolDays}.`,
  nothingArrived: ({ schoolDays }: Practised) =>
    `None has arrived in ${amount(schoolDays, "school day")}. Any that was done offline comes when its device is next online.`,
  wrong: (answer: string) => `In the latest check: ${answer}.`,
  stillWrong: (answer: string) => `Still wrong: ${answer}.`,
  moves: "See their moves",
  more: (count: number) => `${count} more to look at`,
  elsewhere: (count: number) => `Other pages have notes on ${amount(count, "pupil")}.`,
  alsoSee: (names: readonly string[]) => `Also look at ${listed(upToAPage(names))}`,
} as const;

type AboutCheck = (check: CheckName) => string;

export const ABSENCE_WORDS = {
  title: "Away, late or left",
  sentence: (fact: string, names: readonly string[]) => `${fact}: ${upToAPage(names).join(", ")}`,
  joined: (day: Day) => `Joined late, on ${dayWords(day)}`,
  left: {
    group: (day: Day) => `Left the group on ${dayWords(day)}`,
    class: (day: Day) => `Left the class on ${dayWords(day)}`,
  },
  setAside: {
    "before-picking": (check) => `Sat the ${check} check before being picked, so it does not count`,
    "after-practice": (check) => `Sat the ${check} check after practising, so it does not count`,
    "out-of-turn": (check) => `Sat the ${check} check out of its time, so it does not count`,
  } satisfies Record<WhySetAside, AboutCheck>,
  /** Null where the timeline, or their leaving, says it already. */
  notSat: {
    waiting: (check) => `Yet to sit the ${check} check`,
    "not-received": (check) => `The ${check} check has not reached a device`,
    unfinished: (check) => `Began the ${check} check, but did not finish`,
    missed: (check) => `Missed the ${check} check`,
    "not-open": null,
    left: null,
    stopped: null,
  } satisfies Record<WhyNotSat, AboutCheck | null>,
} as const;

export const STEP_WORDS = {
  label: "Timeline",
  names: { first: "First check", practice: "Practice", second: "Second check", third: "Four weeks on" },
  done: (sat: number, of: number) => `${sat} of ${of} done`,
  weeks: (weeks: number) => amount(weeks, "week"),
  week: (week: number, weeks: number) => `week ${week} of ${weeks}`,
  stopped: "stopped",
  over: "Over",
} as const;

export const PLAN_WORDS = {
  title: "What happens when",
  first: (questions: number) =>
    `A check of ${questions} questions, with no help and no marks shown. Teach it once they have sat this.`,
  practice: (work: string, each: string, last: Day) => `“${work}”, ${each} a week, until ${dayWords(last)}.`,
  checks: (second: Day, third: Day) =>
    `A matching check opens on ${dayWords(second)}, and another on ${dayWords(third)}. All of it works offline.`,
  compare: "To compare them with the rest of the class, choose Change.",
} as const;

export const TABLE_WORDS = {
  caption: "Each pupil’s checks and practice",
  pupil: "Pupil",
  checks: { first: "First", second: "Second", third: "4 weeks on" } satisfies Record<CheckName, string>,
  practised: "Practised",
  days: ({ days, schoolDays }: Practised) => `${days} of ${amount(schoolDays, "day")}`,
  finished: (done: number, set: string) => `${done} of ${set} done`,
  score: (right: number, total: number) => `${right} of ${total}`,
  axis: (total: number) => `Right, of ${total} questions`,
  rest: "The rest",
  none: "No score",
  setAside: "Not counted",
  notBegun: "Not begun",
  notSat: {
    "not-open": "Not open yet",
    waiting: "Not sat yet",
    "not-received": "Not received yet",
    unfinished: "Not finished",
    missed: "Missed",
    left: "Left",
    stopped: "Not sat",
  } satisfies Record<WhyNotSat, string>,
} as const;

export const PAGE_WORDS = {
  kind: "Focus group",
  back: "Back to Assignments",
  teach: "Teach this",
  print: "Print",
  foot: (className: string, day: string) => `${className} · Focus group · As it stood on ${day}`,
} as const;

export const CHANGE_WORDS = {
  chip: "Change",
  title: "Change this group",
  pupils: "Pupils",
  weeks: "Weeks of practice",
  withClass: "The whole class takes the checks",
  withClassNote: "It shows how much others change in the same weeks, so turn it on at the start.",
  save: "Save",
  ended: "This group has ended, so its pupils and weeks stay as they were.",
  stop: {
    chip: "Stop",
    title: "Stop this group?",
    submit: "Stop it",
    loss: "Its checks and practice leave pupils’ home pages, for good. You keep its results so far.",
  },
  remove: {
    chip: "Delete",
    title: "Delete this group?",
    submit: "Delete it",
    loss: "It goes for good, with its results. What pupils played stays in the reports.",
  },
} as const;

export const LIST_WORDS = {
  list: { key: "groups", label: "Pages of focus groups" },
  title: "Focus groups",
  none: "A focus group is a few pupils and a few weeks of practice, with a check before and after. Make one from a finding in This week, or from a skill.",
  ended: "More that have ended",
  named: (title: string) => `Focus group: ${title}`,
  score: (check: CheckName, { right, total }: Score) => `${STEP_WORDS.names[check]}: ${right} of ${total}`,
  noScores: "No check yet",
  finished: "Finished",
  stopped: "Stopped",
  running: "Under way",
  make: "Make a focus group",
  open: "Open its focus group",
} as const;
