/** The kinds of work that can be set: each game's practice, a stop on the path, today's session, and a check. */
import { type Practice, whyUndealable } from "@/lib/games/practice";
import { type CheckWork, CLASS_SEED, checkOf } from "@/lib/learning/checks/forms";
import { getStop } from "@/lib/learning/path/stops";
import { practiceOfWork } from "@/lib/learning/path/work";
import type { SessionWork, Settable, StopWork } from "@/lib/learning/settable";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { gameOf, titleOf } from "@/lib/play/list";
import { CheckFields } from "@/lib/teaching/checks/screens/check-fields";
import { CHECK_WORK_WORDS } from "@/lib/teaching/checks/words";
import { LARGEST_AMOUNT, type PracticeForm, type Work } from "@/lib/teaching/descriptor";
import { formFor, PRACTICE_FORMS } from "@/lib/teaching/list";
import { SessionFields, StopFields } from "@/lib/teaching/path/fields";
import { SESSION_WORK_WORDS, STOP_WORK_WORDS } from "@/lib/teaching/path/words";
import { amount } from "@/lib/ui/amount";
import { AMOUNT_WORDS } from "./words";

/** Each function is given only its own kind of work. */
export interface WorkKind<Chosen extends Settable = Settable> extends PracticeForm<Chosen> {
  readonly name: string;
  readonly largest: number;
  /** Whether the teacher can turn hints off. */
  readonly hasHints: boolean;
  /** The form starts with "Every week" on. */
  readonly usuallyWeekly?: true;
  /** It is done once, so it has no amount to choose and is never weekly. What is planned next is a term later. */
  readonly termly?: true;
  /** The label of the amount's field. */
  howMany(practice: Chosen): string;
  amountWords(count: number, practice: Chosen): string;
  /** What teacher and pupil both read. */
  title(practice: Chosen): string;
  /** Where a teacher can try it. */
  trial(work: Work<Chosen>, hints: boolean): string;
}

const SESSION: WorkKind<SessionWork> = {
  name: SESSION_WORK_WORDS.name,
  note: SESSION_WORK_WORDS.note,
  howMany: () => SESSION_WORK_WORDS.howMany,
  largest: 5,
  hasHints: false,
  usuallyWeekly: true,
  usual: { practice: { game: "today" }, amount: "3" },
  Fields: SessionFields,
  amountWords: SESSION_WORK_WORDS.amount,
  title: () => SESSION_WORK_WORDS.title,
  trial: () => "/today",
};

function unitOf(work: Settable): string {
  const practice = practiceOfWork(work);
  return practice ? gameOf(practice.game).practice.unit : STOP_WORK_WORDS.unknownUnit;
}

/** What is the same for all work that is dealt from one game. */
const DEALT = {
  largest: LARGEST_AMOUNT,
  hasHints: true,
  howMany: (practice) => AMOUNT_WORDS.howMany(unitOf(practice)),
  amountWords: (count, practice) => amount(count, unitOf(practice)),
  trial: (work, hints): string =>
    `/practice?${new URLSearchParams({ try: JSON.stringify({ title: titleOfWork(work.practice), ...work, hints }) })}`,
} satisfies Partial<WorkKind>;

const STOP: WorkKind<StopWork> = {
  name: STOP_WORK_WORDS.name,
  note: STOP_WORK_WORDS.note,
  ...DEALT,
  usual: { practice: { game: "path", stop: "count-on" }, amount: "10" },
  Fields: StopFields,
  whyUnsettable: ({ stop }) => (getStop(stop) ? null : STOP_WORK_WORDS.unknown),
  title(work) {
    const stop = getStop(work.stop);
    return stop ? STOP_WORK_WORDS.title(stop.number, STOP_TITLES[stop.id]) : STOP_WORK_WORDS.unknownTitle;
  },
};

const CHECK: WorkKind<CheckWork> = {
  ...DEALT,
  name: CHECK_WORK_WORDS.name,
  note: CHECK_WORK_WORDS.note,
  largest: 1,
  termly: true,
  hasHints: false,
  usual: {
    practice: checkOf({ kind: "tables", tables: [2, 5, 10], skill: "first-tables" }, CLASS_SEED, 0),
    amount: "1",
  },
  Fields: CheckFields,
  whyUnsettable: ({ items }) => (items.length === 0 ? CHECK_WORK_WORDS.noTables : null),
  amountWords: (_, { items }) => CHECK_WORK_WORDS.amount(items.length),
  title: ({ topic }) => CHECK_WORK_WORDS.title(titleOfTopic(topic)),
};

function gameKind(form: PracticeForm): WorkKind<Practice> {
  return {
    ...form,
    ...DEALT,
    name: gameOf(form.usual.practice.game).name,
    whyUnsettable: (chosen) => whyUndealable(chosen) ?? form.whyUnsettable?.(chosen) ?? null,
    title: titleOf,
  };
}

/** In the order that the form offers them. */
export const WORK_KINDS: readonly WorkKind[] = [...PRACTICE_FORMS.map(gameKind), STOP, SESSION, CHECK];

export function kindOf(work: Settable): WorkKind {
  if (work.game === "today") return SESSION;
  if (work.game === "check") return CHECK;
  return work.game === "path" ? STOP : gameKind(formFor(work));
}

export function titleOfWork(work: Settable): string {
  return kindOf(work).title(work);
}
