import { Scissors } from "lucide-react";
import { STARS } from "@/lib/games/adsumudi/card";
import { DECK } from "@/lib/games/adsumudi/deck";
import { minute } from "@/lib/games/adsumudi/minute/rules";
import { race } from "@/lib/games/adsumudi/race/rules";
import { type SoloSetup, solo, soloRules1 } from "@/lib/games/adsumudi/solo/rules";
import { aroundTheWorld } from "@/lib/games/adsumudi/team/around-the-world";
import { collaborative } from "@/lib/games/adsumudi/team/collaborative";
import { LEVELS } from "@/lib/games/level";
import { cardWords } from "@/lib/games/tasks";
import { ofKind } from "@/lib/learning/evidence";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import type { TeachingDescriptor } from "@/lib/teaching/descriptor";
import { amount } from "@/lib/ui/amount";
import { Stars } from "@/lib/ui/stars";
import { hintFindings, operationFindings, skipFindings } from "./findings";
import { OperationsUsed } from "./operations-used";
import { practiceForm } from "./practice";
import { forParents } from "./print/for-parents";
import { minuteNarrator, raceNarrator, teamNarrator } from "./replay/narrators";
import { Board, Notes } from "./replay/picture";
import { soloNarrator } from "./replay/solo";
import { simulate, simulatePractice } from "./simulation/term";
import { CARDS_FOR_A_LEVEL, type CardTotals, cardTotals, unaidedLevelOf } from "./totals";
import { WaysAndSums } from "./ways-and-sums";

/** The levels share the height equally, and stars climb within a level. */
function heightOf(level: number, stars: number): number {
  return (level * STARS.length + stars - 1) / (LEVELS.length * STARS.length - 1);
}

function countsIn({ cards, outcomes }: CardTotals): Record<"cards" | "unaided" | "helped" | "skipped", number> {
  const { unaided = 0, helped = 0, skipped = 0 } = outcomes;
  return { cards, unaided, helped, skipped };
}

export const adsumudiTeaching: TeachingDescriptor<CardTotals> = {
  replay: {
    narrators: () => [
      [soloRules1, soloNarrator],
      [solo, soloNarrator],
      [race, raceNarrator],
      [collaborative, teamNarrator],
      [aroundTheWorld, teamNarrator],
      [minute, minuteNarrator],
    ],
    Board,
    Notes,
  },
  columns: [
    {
      key: "reach",
      heading: "Solves unaided",
      csvHeadings: ["Level unaided", "Stars unaided"],
      ratedBy: `“Solves unaided” is the highest level with ${CARDS_FOR_A_LEVEL} cards solved without help, and their usual stars. Stars compare only within a level. `,
    },
    { key: "cards", heading: "Adsumudi cards", csvHeadings: ["Adsumudi cards"] },
    { key: "unaided", csvHeadings: ["Solved unaided"] },
    { key: "helped", heading: "With help", csvHeadings: ["Solved with help"] },
    { key: "skipped", heading: "Skips", csvHeadings: ["Skipped"] },
  ],
  totals: cardTotals,
  figures(totals) {
    const [best, counts] = [unaidedLevelOf(totals), countsIn(totals)];
    if (!best)
      return {
        ...counts,
        reach: { rank: null, label: counts.cards === 0 ? "No cards" : "Too few", csv: [null, null] },
      };
    const { level, stars } = best;
    const label = (
      <>
        {LEVEL_NAMES[level]} <Stars count={stars} className="text-xs" />
      </>
    );
    return { ...counts, reach: { rank: heightOf(LEVELS.indexOf(level), stars), label, csv: [level, stars] } };
  },
  trend: {
    title: "How hard the cards are that they solve unaided",
    axis: "Level, then stars",
    ticks: LEVELS.map((level, index) => ({ height: heightOf(index, 1), label: LEVEL_NAMES[level] })),
    measure(totals) {
      const [best, { cards, unaided, skipped }] = [unaidedLevelOf(totals), countsIn(totals)];
      const hard = best ? `${LEVEL_NAMES[best.level]}, ${amount(best.stars, "star")}` : "Too few solved";
      const height = best && heightOf(LEVELS.indexOf(best.level), best.stars);
      return {
        height,
        words: `${hard}: ${unaided} of ${amount(cards, "card")} unaided, ${skipped} skipped`,
        tries: cards,
      };
    },
  },
  forParents,
  charts: { addition: "Adsumudi with “I do the arithmetic” on", tables: "Adsumudi with “I do the arithmetic” on" },
  findings: (report) => [operationFindings, skipFindings, hintFindings].flatMap((find) => find(report)),
  SkillsPanel: (report) => (
    <>
      <WaysAndSums {...report} />
      <OperationsUsed {...report} />
    </>
  ),
  // A record has been read by its own mode's schema, so its name says what its setup is.
  doing: ({ game, setup }) => (game === solo.id ? cardWords((setup as SoloSetup).card) : null),
  isWorking: ({ kind }) => kind === "step",
  summary(game, score, evidence) {
    const card = ofKind(evidence, "card")[0]?.task.card;
    return game === solo.id ? { about: card && cardWords(card), result: score ? "Solved" : "Skipped" } : null;
  },
  practice: practiceForm,
  printouts: [
    {
      path: "print/deck",
      Icon: Scissors,
      title: "The Adsumudi deck",
      about: `All ${DECK.length} cards, or only those with certain stars, to cut out and play at a table.`,
    },
  ],
  simulate,
  simulatePractice,
};
