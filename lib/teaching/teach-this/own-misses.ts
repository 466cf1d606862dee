/** The wrong answers that some pupils gave on a topic, and the few that are most worth a lesson. */
import type { Evidence, Topic } from "@/lib/learning/evidence";
import { MISTAKE_NAMES, type MistakeName } from "@/lib/learning/mistakes/habits";
import { subjectOfMistake } from "@/lib/learning/pictures/named-miss";
import { type Subject, subjectOfMiss } from "@/lib/learning/pictures/subject";
import { skillOfSum } from "@/lib/learning/skills/facts";
import { commonest } from "@/lib/learning/skills/tally";
import { stepsOf } from "@/lib/math/expression";
import { groupBy, sum } from "@/lib/math/lists";
import { DAY_MS } from "@/lib/math/time";
import { isAbout, lessonKey, questionKey, sumIn } from "./on-topic";

export interface Miss {
  readonly subject: Subject;
  readonly pupilId: string;
  readonly at: Date;
  /** The named mistake that it looks like. */
  readonly mistake: MistakeName | null;
}

/** First tries only, in any game or check. */
export function missesOn(topic: Topic, evidence: readonly Evidence[]): Miss[] {
  return evidence.flatMap((row): Miss[] => {
    if (row.shows !== "miss") return [];
    const named = MISTAKE_NAMES.flatMap((mistake) => {
      const made = row.notes.chances?.[mistake]?.made;
      return made ? [{ mistake, subject: subjectOfMistake(made) ?? subjectOfMiss(row) }] : [];
    });
    for (const { mistake, subject } of [...named, { mistake: null, subject: subjectOfMiss(row) }]) {
      if (subject && isAbout(topic, subject) && isFrom(topic, subject, row)) {
        return [{ subject, mistake, pupilId: row.personId, at: row.at }];
      }
    }
    return [];
  });
}

/** Cards must be from the topic's pack, and several steps must be ones in which the order matters. */
function isFrom(topic: Topic, subject: Subject, { task, skill, notes }: Evidence): boolean {
  if (topic.kind === "fractions") return "pack" in task && task.pack === topic.pack;
  return subject.kind !== "order" || skill === "order" || Boolean(notes.chances?.["left-to-right"]?.made);
}

export interface Chosen {
  readonly subject: Subject;
  /** Who gave that very answer. */
  readonly pupilIds: readonly string[];
}

const HALF_LIFE_MS = 14 * DAY_MS;
/** A faulty method can be talked about, where a stray slip cannot. */
const NAMED_WEIGHT = 2;
/** What a pupil still counts for once one of their answers has been chosen, so that each has a turn. */
const AGAIN_WEIGHT = 0.5;

/** The recent count for more than the old, and a pupil's repeats for less than another pupil. */
function weightOf(misses: readonly Miss[], latest: number, chosen: readonly ReadonlySet<string>[]): number {
  const worth = ({ at, mistake }: Miss): number =>
    0.5 ** ((latest - +at) / HALF_LIFE_MS) * (mistake ? NAMED_WEIGHT : 1);
  const ofEach = [...groupBy(misses, ({ pupilId }) => pupilId)].map(([pupilId, theirs]) => {
    const turns = chosen.filter((pupilIds) => pupilIds.has(pupilId)).length;
    return Math.hypot(...theirs.map(worth)) * AGAIN_WEIGHT ** turns;
  });
  return sum(ofEach);
}

/** Whether its picture shows what the topic's script speaks of, with nothing harder in the way. */
function isClearCase(topic: Topic, subject: Subject): boolean {
  if (subject.kind === "order") {
    return stepsOf(subject.expression).every(({ result }) => result.denominator === 1n && result.numerator >= 0n);
  }
  const step = sumIn(subject);
  // Within 20, a sum is pictured on ten frames, and nothing is carried or exchanged.
  return !step || (topic.kind !== "carrying" && topic.kind !== "exchanging") || skillOfSum(step) === "within-100";
}

/**
 * The commonest and most recent, each with something else to teach where there is enough to choose from. The first
 * shows the `mistake` that the lesson speaks to.
 */
export function chooseMisses(
  topic: Topic,
  misses: readonly Miss[],
  mistake: MistakeName | null,
  count: number,
): Chosen[] {
  const latest = misses.reduce((time, { at }) => Math.max(time, +at), 0);
  const chosen: Chosen[] = [];
  const weightiest = (some: readonly Miss[], keyOf: (subject: Subject) => string): [Miss, ...Miss[]] | undefined => {
    const turns = chosen.map(({ pupilIds }) => new Set(pupilIds));
    return commonest(some, ({ subject }) => keyOf(subject))
      .map((same) => ({ same, weight: weightOf(same, latest, turns) }))
      .sort((one, other) => other.weight - one.weight)[0]?.same;
  };
  const isNew = (keyOf: (subject: Subject) => string, miss: Miss): boolean =>
    chosen.every(({ subject }) => keyOf(subject) !== keyOf(miss.subject));
  const preferences: ((miss: Miss) => boolean)[] = [
    (miss) => chosen.length > 0 || mistake === null || miss.mistake === mistake,
    ({ subject }) => isClearCase(topic, subject),
    (miss) => isNew(lessonKey, miss),
  ];

  while (chosen.length < count) {
    const left = misses.filter((miss) => isNew(questionKey, miss));
    const preferred = preferences.reduce((some, prefers) => (some.some(prefers) ? some.filter(prefers) : some), left);
    const answer = weightiest(weightiest(preferred, lessonKey) ?? [], JSON.stringify);
    if (!answer) break;
    chosen.push({ subject: answer[0].subject, pupilIds: [...new Set(answer.map(({ pupilId }) => pupilId))] });
  }
  return chosen;
}
