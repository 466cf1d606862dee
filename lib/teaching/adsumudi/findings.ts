/** Findings about how pupils play, rather than about what they get wrong. */

import { cardWords } from "@/lib/games/tasks";
import { EXAMPLES_EACH } from "@/lib/learning/evidence";
import { OPERATORS } from "@/lib/math/fraction";
import { sum } from "@/lib/math/lists";
import { examplesOf, type Finding, who } from "@/lib/teaching/finding";
import type { GameReport } from "@/lib/teaching/report-panel";
import { amount } from "@/lib/ui/amount";
import { OPERATION_NAMES, operationUse } from "./operations";
import type { CardTotals } from "./totals";

/** Dealing aims at one card in five that is skipped or helped. A habit is twice that, and more than a bad day. */
const HABIT = { share: 0.4, least: 4 };

export function skipFindings(report: GameReport<CardTotals>): Finding[] {
  return habitFindings(report, {
    key: "skipping",
    shows: "skipped",
    verb: ["skips", "skip"],
    rest: "many cards",
    done: "skipped",
    tip: "Work one card backwards together: which last step could make the target? Then ask for one try and one hint before any skip.",
  });
}

export function hintFindings(report: GameReport<CardTotals>): Finding[] {
  return habitFindings(report, {
    key: "leaning-on-hints",
    shows: "hinted",
    verb: ["leans", "lean"],
    rest: "on hints",
    done: "solved with help",
    withoutHints: true,
    tip: "Ask them to say what the hint will be before they open it. Then set a few one-star cards with hints off, so that they see that they can.",
  });
}

interface CardHabit extends Pick<Finding, "key" | "tip" | "withoutHints"> {
  readonly shows: "skipped" | "hinted";
  /** Of one pupil, and of several. */
  readonly verb: readonly [string, string];
  readonly rest: string;
  readonly done: string;
}

function habitFindings(
  { played }: GameReport<CardTotals>,
  { shows, verb, rest, done, ...advice }: CardHabit,
): Finding[] {
  const found = [...played]
    .map(([pupilId, theirs]) => ({ pupilId, levelled: theirs.levelled, ...theirs[shows] }))
    .filter(({ count, levelled }) => count >= Math.max(HABIT.least, HABIT.share * levelled));
  if (found.length === 0) return [];
  const total = (key: "count" | "levelled"): number => sum(found.map((each) => each[key]));
  return [
    {
      ...advice,
      title: `${amount(found.length, "pupil")} ${verb[found.length === 1 ? 0 : 1]} ${rest}`,
      counts: `${total("count")} of their ${total("levelled")} Adsumudi cards were ${done}.`,
      pupilIds: found.map(({ pupilId }) => pupilId),
      weight: 0.8 * found.length,
      examples: found.flatMap(({ pupilId, latest }) =>
        examplesOf(pupilId, latest, ({ card, level }) => `Make ${cardWords(card)}, at ${level}: ${done}`),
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
    const [name, pupilIds] = [OPERATION_NAMES[operator], uses.map(({ pupilId }) => pupilId)];
    const total = (count: "used" | "offered"): number => sum(uses.map((use) => use[count]));
    return [
      {
        key: `avoids-${name}`,
        title: `${who(scope, pupilIds, "avoid", "avoids")} ${name}`,
        counts: `Used on ${total("used")} of the ${total("offered")} cards that offered it.`,
        pupilIds,
        // A habit, which matters less than getting something wrong.
        weight: pupilIds.length * 0.3,
        examples: uses.flatMap(({ pupilId, passedOver }) =>
          examplesOf(
            pupilId,
            passedOver.slice(-EXAMPLES_EACH),
            ({ card, entered }) => `${cardWords(card)}: ${entered ?? "skipped"}`,
          ),
        ),
        tip: `Take a card that they have solved, and ask for a second way that uses ${name}. Work backwards from the target, with that as the last step.`,
        topic: { kind: "operation", operator },
        practice: { game: "adsumudi", focus: { kind: "operation", operator } },
      },
    ];
  });
}
