/** The kinds of work that can be set: each game's practice, a stop on the path, today's session, and a check. */
import type { Practice } from "@/lib/games/practice";
import { type CheckWork, CLASS_SEED, checkOf } from "@/lib/learning/checks/forms";
import { getStop } from "@/lib/learning/path/stops";
import { practiceOfWork } from "@/lib/learning/path/work";
import type { SessionWork, Settable, StopWork } from "@/lib/learning/settable";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { undealableWords } from "@/lib/play/undealable";
import { titleOfWork } from "@/lib/play/work-title";
import { CheckFields } from "@/lib/teaching/checks/screens/check-fields";
import { LARGEST_AMOUNT, type PracticeForm, type Work } from "@/lib/teaching/descriptor";
import { formFor, PRACTICE_FORMS } from "@/lib/teaching/list";
import { SessionFields, StopFields } from "@/lib/teaching/path/fields";

const WORDS = wordsOf("workAmounts");
const STOP_WORDS = wordsOf("stopWork");
const SESSION_WORDS = wordsOf("sessionWork");
const CHECK_WORDS = wordsOf("checkWork");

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
  /** Where a teacher can try it. */
  trial(work: Work<Chosen>, hints: boolean): string;
}

const SESSION: WorkKind<SessionWork> = {
  get name() {
    return SESSION_WORDS.name;
  },
  get note() {
    return SESSION_WORDS.note;
  },
  howMany: () => SESSION_WORDS.howMany,
  largest: 5,
  hasHints: false,
  usuallyWeekly: true,
  usual: { practice: { game: "today" }, amount: "3" },
  Fields: SessionFields,
  amountWords: (count) => SESSION_WORDS.amount({ count }),
  trial: () => localPath("/today"),
};

const UNITS = ["card", "board", "run", "game"] as const;

/** What the amount of some work counts. */
export function unitOf(work: Settable): (typeof UNITS)[number] {
  const practice = practiceOfWork(work);
  const unit = practice && gameOf(practice.game).practice.unit;
  return UNITS.find((each) => each === unit) ?? "game";
}

/** What is the same for all work that is dealt from one game. */
const DEALT = {
  largest: LARGEST_AMOUNT,
  hasHints: true,
  howMany: (practice) => WORDS.howMany[unitOf(practice)],
  amountWords: (count, practice) => WORDS.amounts[unitOf(practice)]({ count }),
  trial: (work, hints): string =>
    localPath(
      `/practice?${new URLSearchParams({ try: JSON.stringify({ title: titleOfWork(work.practice), ...work, hints }) })}`,
    ),
} satisfies Partial<WorkKind>;

const STOP: WorkKind<StopWork> = {
  get name() {
    return STOP_WORDS.name;
  },
  get note() {
    return STOP_WORDS.note;
  },
  ...DEALT,
  usual: { practice: { game: "path", stop: "count-on" }, amount: "10" },
  Fields: StopFields,
  whyUnsettable: ({ stop }) => (getStop(stop) ? null : STOP_WORDS.unknown),
};

const CHECK: WorkKind<CheckWork> = {
  ...DEALT,
  get name() {
    return CHECK_WORDS.name;
  },
  get note() {
    return CHECK_WORDS.note;
  },
  largest: 1,
  termly: true,
  hasHints: false,
  usual: {
    practice: checkOf({ kind: "tables", tables: [2, 5, 10], skill: "first-tables" }, CLASS_SEED, 0),
    amount: "1",
  },
  Fields: CheckFields,
  whyUnsettable: ({ items }) => (items.length === 0 ? CHECK_WORDS.noTables : null),
  amountWords: (_, { items }) => CHECK_WORDS.amount({ count: items.length }),
};

function gameKind(form: PracticeForm): WorkKind<Practice> {
  return {
    ...form,
    ...DEALT,
    name: gameOf(form.usual.practice.game).name,
    whyUnsettable: (chosen) => undealableWords(chosen) ?? form.whyUnsettable?.(chosen) ?? null,
  };
}

/** In the order that the form offers them. */
export function workKinds(): WorkKind[] {
  return [...PRACTICE_FORMS.map(gameKind), STOP, SESSION, CHECK];
}

export function kindOf(work: Settable): WorkKind {
  if (work.game === "today") return SESSION;
  if (work.game === "check") return CHECK;
  return work.game === "path" ? STOP : gameKind(formFor(work));
}
