/** A class's findings: who has not played, named mistakes, times tables, and what each game finds in its own play. */

import { FAMILIES } from "@/lib/games/list";
import { EXAMPLES_EACH, type Made } from "@/lib/learning/evidence";
import { MISTAKE_NAMES, MISTAKES } from "@/lib/learning/mistakes/habits";
import { subjectOfMistake } from "@/lib/learning/pictures/named-miss";
import { sum } from "@/lib/math/lists";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { sightingWords } from "@/lib/play/learning-words/mistakes";
import { gameOf } from "@/lib/play/list";
import { addressOfWritten, showAddress } from "@/lib/play/pictures/address";
import { examplesOf, type Finding } from "@/lib/teaching/finding";
import { practiceFor, TEACHING } from "@/lib/teaching/list";
import { presentIn, type Scope } from "@/lib/teaching/scope";
import { upToAPage } from "@/lib/ui/pager";
import { mistakesOf } from "./mending";
import type { SkillsReport } from "./skills/report";
import { playOf, type Summaries, summaryIn } from "./summary/summary";
import { tableFindings } from "./table-findings";

const WORDS = wordsOf("classFindings");
const MISTAKE_WORDS = wordsOf("namedMistakes");

export const NOT_PLAYED = "not-played";

export function notPlayedFindings(scope: Scope, summaries: Summaries): Finding[] {
  const pupils = presentIn(scope);
  const pupilIds = pupils.map(({ id }) => id).filter((id) => summaryIn(summaries, id).attempts === 0);
  const { length } = pupilIds;
  if (length === 0) return [];
  const game = scope.family && gameOf(scope.family).name;
  return [
    {
      key: NOT_PLAYED,
      title: game ? WORDS.notPlayedGame({ count: length, game }) : WORDS.notPlayed({ count: length }),
      counts: WORDS.played({ played: pupils.length - length, all: pupils.length }),
      pupilIds,
      // It says nothing of their maths, so half a class away must not crowd out what does.
      weight: Math.sqrt(length),
      examples: [],
      tip: WORDS.notPlayedTip,
    },
  ];
}

/** A named mistake that some pupils made in these days, and have since put right. */
export type MendedMistake = Pick<Finding, "key" | "title" | "counts">;

interface Found {
  /** Weightiest first. */
  readonly findings: Finding[];
  readonly mended: MendedMistake[];
}

export function findingsIn(report: SkillsReport): Found {
  const { scope, summaries } = report;
  const { findings, mended } = mistakesIn(scope, summaries);
  const all = [...findings, ...skillFindings(report), ...notPlayedFindings(scope, summaries)];
  return { findings: all.sort((a, b) => b.weight - a.weight), mended };
}

/** A named mistake says just what to teach, so a pupil with one counts for more than a pupil who is merely behind. */
const WEIGHT_EACH = 1.5;

/** A finding for each mistake that any pupil of the scope keeps making, and a word on each that was mended. */
export function mistakesIn(scope: Pick<Scope, "pupils" | "taught">, summaries: Summaries): Found {
  const all = scope.pupils.map((pupil) => ({
    pupil,
    ...mistakesOf(summaryIn(summaries, pupil.id).mistakes, scope.taught.timeZone),
  }));
  const mended = MISTAKE_NAMES.flatMap((key): MendedMistake[] => {
    const theirs = all.flatMap(({ pupil, mended }) =>
      mended.flatMap(({ name, rightSince }) => (name === key ? [{ pupil, rightSince }] : [])),
    );
    if (theirs.length === 0) return [];
    const names = listed(upToAPage(theirs.map(({ pupil }) => pupil.shortName)));
    const count = sum(theirs.map(({ rightSince }) => rightSince));
    return [{ key, title: MISTAKE_WORDS[key].mended({ names }), counts: WORDS.rightSince({ count }) }];
  });
  const habits = all.flatMap(({ pupil, open }) => open.map((habit) => ({ ...habit, pupil })));
  const findings = MISTAKE_NAMES.flatMap((name): Finding[] => {
    const shared = habits.filter((habit) => habit.name === name);
    const [first] = shared;
    const { ofPupil, ofPupils, tip } = MISTAKE_WORDS[name];
    const newestFirst = shared.flatMap(({ sightings }) => sightings.latest).sort((a, b) => b.at - a.at);
    const [newest] = newestFirst;
    if (!first || !newest) return [];
    const taught = MISTAKES[name].topic(newestFirst);
    const missed = newestFirst.flatMap((one) => subjectOfMistake(one) ?? []);
    const times = sum(shared.map(({ sightings }) => sightings.count));
    const chances = sum(shared.map((habit) => habit.chances));
    return [
      {
        key: name,
        title: shared.length === 1 ? ofPupil({ name: first.pupil.shortName }) : ofPupils({ count: shared.length }),
        namesPupil: shared.length === 1,
        counts: WORDS.mistakeCounts({ times, chances, latest: sightingWords(newest) }),
        pupilIds: shared.map(({ pupil }) => pupil.id),
        weight: WEIGHT_EACH * shared.length,
        examples: shared.flatMap(({ pupil, sightings }) =>
          examplesOf(pupil.id, sightings.latest.slice(-EXAMPLES_EACH).reverse(), sightingWords),
        ),
        tip,
        picture: pictureOf(newest),
        topic: taught,
        practice: practiceFor(taught, missed),
      },
    ];
  });
  return { findings: findings.sort((a, b) => b.weight - a.weight), mended };
}

function pictureOf(made: Made): string | undefined {
  const subject = subjectOfMistake(made);
  if (subject) return showAddress(subject);
  return made.as === "answer" ? addressOfWritten(made.written, made.given) : undefined;
}

export function skillFindings(report: SkillsReport): Finding[] {
  const { scope, summaries } = report;
  const ofGames = FAMILIES.toReversed().flatMap(
    (family) => TEACHING[family].findings?.({ scope, played: playOf(family, summaries) }) ?? [],
  );
  return [...tableFindings(report), ...ofGames];
}
