import { waysTaken } from "@/lib/games/adsumudi/ways-taken";
import { byPupil } from "@/lib/learning/evidence";
import { learnAll } from "@/lib/learning/model/answers";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { readAttempt } from "@/lib/learning/notes";
import { summarise } from "@/lib/teaching/reports/summary/summary";

/** An attempt, with all that is read from it when it is stored. */
export function asStored(attempt) {
  const [way] = attempt.task.level ? waysTaken([attempt]) : [];
  return { ...attempt, ...readAttempt(attempt, way) };
}

/** What these stored attempts add up to, by pupil. */
export function summariesIn(evidence) {
  return new Map([...byPupil(evidence)].map(([id, theirs]) => [id, summarise(theirs)]));
}

/** What one pupil knows after these stored attempts, as of the last of them. */
export function learnerAfter(evidence) {
  const answers = evidence.map((row) => ({ ...row, at: +row.at }));
  return { learner: learnAll(NEW_LEARNER, answers), at: Math.max(0, ...answers.map(({ at }) => at)) };
}

/** A summary as JSON, less the repeats that joining may leave in its lists of quarter hours and of cards. */
export function comparable(summary) {
  const distinct = (list) => [...new Set(list)];
  return JSON.parse(
    JSON.stringify(summary, (key, value) => {
      if (key === "quarters") return distinct(value);
      if (key !== "answered" || typeof value === "number") return value;
      return Object.fromEntries(Object.entries(value).map(([level, cards]) => [level, distinct(cards)]));
    }),
  );
}
