/** Ten minutes for a small group on one topic, made from the pupils' own wrong answers. */
import { sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import type { Practice } from "@/lib/games/practice";
import type { Evidence, Topic } from "@/lib/learning/evidence";
import type { MistakeName } from "@/lib/learning/mistakes/habits";
import type { Subject } from "@/lib/learning/pictures/subject";
import { commonest } from "@/lib/learning/skills/tally";
import type { Person } from "@/lib/people/accounts/person";
import { dateInWords } from "@/lib/platform/day-words";
import { type Day, daysAfter } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { practicesFor } from "@/lib/teaching/list";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { mistakesOf } from "@/lib/teaching/reports/mending";
import { summariesInEach } from "@/lib/teaching/reports/summary/read";
import type { Summaries } from "@/lib/teaching/reports/summary/summary";
import { requireScope, type Scope } from "@/lib/teaching/scope";
import { likeQuestions, usualMisses } from "./examples";
import { type Chosen, chooseMisses, type Miss, missesOn } from "./own-misses";

const WORDS = wordsOf("teachThis");

export interface Lesson {
  readonly topic: Topic;
  /** How many wrong answers the pupils gave on it. */
  readonly missed: number;
  /** The named mistake that most of them keep making in it. */
  readonly mistake: { readonly name: MistakeName; readonly pupilIds: readonly string[] } | null;
  /** Wrong answers to look at. Where the pupils gave too few, the rest are usual ones, which are nobody's. */
  readonly shown: readonly Chosen[];
  /** New questions to try together. */
  readonly together: readonly Subject[];
  /** To print, one in each game that practises the topic. */
  readonly practices: readonly Practice[];
}

/** As many pictures as can be talked through in four minutes. */
const SHOWN = 3;

/** `evidence` has the pupils' misses, oldest first for each, and `summaries` all their play. */
export function lessonOn(topic: Topic, evidence: readonly Evidence[], summaries: Summaries, timeZone: string): Lesson {
  const misses = missesOn(topic, evidence);
  const mistake = sharedMistake(misses, summaries, timeZone);
  const own = chooseMisses(topic, misses, mistake?.name ?? null, SHOWN);
  const theirs = own.map(({ subject }) => subject);
  const usual = usualMisses(topic, theirs, SHOWN - own.length);
  const newestFirst = misses.toSorted((one, other) => +other.at - +one.at);
  return {
    topic,
    missed: misses.length,
    mistake,
    shown: [...own, ...usual.map((subject) => ({ subject, pupilIds: [] }))],
    together: likeQuestions(topic, [...theirs, ...usual]),
    practices: practicesFor(topic, [...theirs, ...newestFirst.map(({ subject }) => subject)]),
  };
}

/** By the reports' own rule, so a stray slip or a mended mistake is not named. */
function sharedMistake(misses: readonly Miss[], summaries: Summaries, timeZone: string): Lesson["mistake"] {
  const made = new Set(misses.map(({ pupilId, mistake }) => `${pupilId} ${mistake}`));
  const habits = [...summaries].flatMap(([pupilId, { mistakes }]) =>
    mistakesOf(mistakes, timeZone)
      .open.filter(({ name }) => made.has(`${pupilId} ${name}`))
      .map(({ name }) => ({ name, pupilId })),
  );
  const [shared] = commonest(habits, ({ name }) => name);
  return shared ? { name: shared[0].name, pupilIds: shared.map(({ pupilId }) => pupilId) } : null;
}

export interface LessonAsked {
  readonly topic: Topic;
  readonly pupilIds: readonly string[];
  /** The days of the group or the finding. */
  readonly days: { readonly first: Day; readonly last: Day };
}

export interface GroupLesson extends Lesson {
  /** Its pupils are the lesson's, and its days those whose answers were read. */
  readonly scope: Scope;
}

/** What led to a group or a finding was played before it, so the weeks before are read too. */
const DAYS_BEFORE = 28;
/** About one attempt in ten is a miss. */
const SEARCHED_AT_ONCE = 2000;

export async function readLesson(
  db: Database,
  viewer: Person | null,
  classId: string,
  { topic, pupilIds, days }: LessonAsked,
): Promise<GroupLesson> {
  const ofClass = await requireScope(db, viewer, classId, { from: daysAfter(days.first, -DAYS_BEFORE), to: days.last });
  const wanted = new Set(pupilIds);
  const scope = { ...ofClass, pupils: ofClass.pupils.filter(({ id }) => wanted.has(id)) };
  // Only a topic of fractions is about the cards of a pack.
  const pack = topic.kind === "fractions" ? topic.pack : "";
  const only = sql`shows = 'miss' and coalesce(task->>'pack', '') = ${pack}`;
  const missed = await evidenceIn(db, scope, { only, atOnce: SEARCHED_AT_ONCE });
  const [summaries = new Map()] = await summariesInEach(db, [scope]);
  return { ...lessonOn(topic, missed, summaries, scope.taught.timeZone), scope };
}

/** How many wrong answers there were to choose from, and on which days. Once those have ended, the last is named too. */
export function whatWasRead(missed: number, { taught: { timeZone, archivedAt }, from, until, now }: Scope): string {
  const words = missed === 0 ? WORDS.none : WORDS.own;
  const read = { missed, first: dateInWords(timeZone, from) };
  if (now < until && !archivedAt) return words.since(read);
  return words.between({ ...read, last: dateInWords(timeZone, new Date(Math.min(+until - 1, +now))) });
}
