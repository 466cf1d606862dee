import { Scissors } from "lucide-react";
import { STARS } from "@/lib/games/adsumudi/card";
import { DECK } from "@/lib/games/adsumudi/deck";
import { minute } from "@/lib/games/adsumudi/minute/rules";
import { race } from "@/lib/games/adsumudi/race/rules";
import { type SoloSetup, solo, soloRules1 } from "@/lib/games/adsumudi/solo/rules";
import { aroundTheWorld } from "@/lib/games/adsumudi/team/around-the-world";
import { collaborative } from "@/lib/games/adsumudi/team/collaborative";
import { LEVELS } from "@/lib/games/level";
import { ofKind } from "@/lib/learning/evidence";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import type { Measured, PrintoutLink, TeachingDescriptor } from "@/lib/teaching/descriptor";
import { Stars } from "@/lib/ui/stars";
import { cardWords } from "./card-words";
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

const WORDS = wordsOf("cardReports");
const DECK_WORDS = wordsOf("deckSheets");

/** The levels share the height equally, and stars climb within a level. */
function heightOf(level: number, stars: number): number {
  return (level * STARS.length + stars - 1) / (LEVELS.length * STARS.length - 1);
}

function countsIn({ cards, outcomes }: CardTotals): Record<"cards" | "unaided" | "helped" | "skipped", number> {
  const { unaided = 0, helped = 0, skipped = 0 } = outcomes;
  return { cards, unaided, helped, skipped };
}

function measure(totals: CardTotals): Measured {
  const [best, counts] = [unaidedLevelOf(totals), countsIn(totals)];
  if (!best) return { height: null, words: WORDS.trend.tooFew(counts), tries: counts.cards };
  const { level, stars } = best;
  const words = WORDS.trend.reached({ ...counts, level: LEVEL_NAMES[level], stars });
  return { height: heightOf(LEVELS.indexOf(level), stars), words, tries: counts.cards };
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
  get columns() {
    const { columns, exported } = WORDS;
    return [
      {
        key: "reach",
        heading: columns.reach,
        csvHeadings: [exported.level, exported.stars],
        ratedBy: `${WORDS.ratedBy({ count: CARDS_FOR_A_LEVEL })} `,
      },
      { key: "cards", heading: columns.cards, csvHeadings: [columns.cards] },
      { key: "unaided", csvHeadings: [exported.unaided] },
      { key: "helped", heading: columns.helped, csvHeadings: [exported.helped] },
      { key: "skipped", heading: columns.skipped, csvHeadings: [exported.skipped] },
    ];
  },
  totals: cardTotals,
  figures(totals) {
    const [best, counts] = [unaidedLevelOf(totals), countsIn(totals)];
    if (!best)
      return {
        ...counts,
        reach: { rank: null, label: counts.cards === 0 ? WORDS.noCards : WORDS.tooFew, csv: [null, null] },
      };
    const { level, stars } = best;
    const label = (
      <>
        {LEVEL_NAMES[level]} <Stars count={stars} className="text-xs" />
      </>
    );
    return { ...counts, reach: { rank: heightOf(LEVELS.indexOf(level), stars), label, csv: [level, stars] } };
  },
  get trend() {
    return {
      title: WORDS.trend.title,
      axis: WORDS.trend.axis,
      ticks: LEVELS.map((level, index) => ({ height: heightOf(index, 1), label: LEVEL_NAMES[level] })),
      measure,
    };
  },
  forParents,
  get charts() {
    return { addition: WORDS.fillsCharts, tables: WORDS.fillsCharts };
  },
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
    return game === solo.id ? { about: card && cardWords(card), result: score ? WORDS.solved : WORDS.skipped } : null;
  },
  practice: practiceForm,
  get printouts(): PrintoutLink[] {
    return [
      { path: "print/deck", Icon: Scissors, title: DECK_WORDS.title, about: DECK_WORDS.offer({ count: DECK.length }) },
    ];
  },
  simulate,
  simulatePractice,
};
