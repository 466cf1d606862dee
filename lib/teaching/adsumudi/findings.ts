/** Findings about how pupils play, rather than about what they get wrong. */

import { EXAMPLES_EACH } from "@/lib/learning/evidence";
import { OPERATORS } from "@/lib/math/fraction";
import { sum } from "@/lib/math/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { examplesOf, type Finding, nameIfAlone } from "@/lib/teaching/finding";
import type { GameReport } from "@/lib/teaching/report-panel";
import { cardWords } from "./card-words";
import { OPERATION_KEYS, operationUse } from "./operations";
import type { CardTotals } from "./totals";

const WORDS = wordsOf("cardFindings");

/** Dealing aims at one card in five that is skipped or helped. A habit is twice that, and more than a bad day. */
const HABIT = { share: 0.4, least: 4 };

export function skipFindings(report: GameReport<CardTotals>): Finding[] {
  return habitFindings(report, { key: "skipping", shows: "skipped" });
}

export function hintFindings(report: GameReport<CardTotals>): Finding[] {
  return habitFindings(report, { key: "leaning-on-hints", shows: "hinted", withoutHints: true });
}

interface CardHabit extends Pick<Finding, "key" | "withoutHints"> {
  readonly shows: "skipped" | "hinted";
}

function habitFindings({ played }: GameReport<CardTotals>, { shows, ...advice }: CardHabit): Finding[] {
  const found = [...played]
    .map(([pupilId, theirs]) => ({ pupilId, levelled: theirs.levelled, ...theirs[shows] }))
    .filter(({ count, levelled }) => count >= Math.max(HABIT.least, HABIT.share * levelled));
  if (found.length === 0) return [];
  const total = (key: "count" | "levelled"): number => sum(found.map((each) => each[key]));
  const words = WORDS.habits[shows];
  return [
    {
      ...advice,
      title: words.title({ count: found.length }),
      counts: words.counts({ count: total("count"), cards: total("levelled") }),
      tip: words.tip,
      pupilIds: found.map(({ pupilId }) => pupilId),
      weight: 0.8 * found.length,
      examples: found.flatMap(({ pupilId, latest }) =>
        examplesOf(pupilId, latest, ({ card, level }) =>
          words.example({ card: cardWords(card), level: WORDS.levels[level] }),
        ),
      ),
      exampleCounts: new Map(found.map(({ pupilId, count }) => [pupilId, count])),
      practice: { game: "adsumudi", stars: [1] },
    },
  ];
}

export function operationFindings({ scope, played }: GameReport<CardTotals>): Finding[] {
  const avoided = [...played].flatMap(([pupilId, { choices }]) =>
    operationUse(choices).flatMap((use) => (use.avoided ? [{ ...use, pupilId }] : [])),
  );
  return OPERATORS.flatMap((operator): Finding[] => {
    const uses = avoided.filter((use) => use.operator === operator);
    if (uses.length === 0) return [];
    const [key, pupilIds] = [OPERATION_KEYS[operator], uses.map(({ pupilId }) => pupilId)];
    const [words, name] = [WORDS.avoiding[key], nameIfAlone(scope, pupilIds)];
    const total = (count: "used" | "offered"): number => sum(uses.map((use) => use[count]));
    return [
      {
        key: `avoids-${key}`,
        title: name ? words.one({ name }) : words.several({ count: pupilIds.length }),
        namesPupil: Boolean(name),
        counts: WORDS.usedOn({ used: total("used"), offered: total("offered") }),
        pupilIds,
        // A habit, which matters less than getting something wrong.
        weight: pupilIds.length * 0.3,
        examples: uses.flatMap(({ pupilId, passedOver }) =>
          examplesOf(pupilId, passedOver.slice(-EXAMPLES_EACH), ({ card, entered }) =>
            entered === null
              ? WORDS.skippedCard({ card: cardWords(card) })
              : WORDS.answeredCard({ card: cardWords(card), answer: maths(entered) }),
          ),
        ),
        tip: words.tip,
        topic: { kind: "operation", operator },
        practice: { game: "adsumudi", focus: { kind: "operation", operator } },
      },
    ];
  });
}
