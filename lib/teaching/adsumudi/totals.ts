/** What one pupil's Adsumudi adds up to. */
import { type Card, STARS, type Stars } from "@/lib/games/adsumudi/card";
import { cardKey } from "@/lib/games/adsumudi/draw";
import { LEVELS, type Level } from "@/lib/games/level";
import { type Evidence, type Moment, momentOf, ofKind } from "@/lib/learning/evidence";
import { type Tally, tallyOf } from "@/lib/learning/skills/tally";
import { type ByKey, countBy, type Latest, latestOf, totalBy } from "@/lib/math/totals";
import { cardsTried, type TriedCard } from "./cards-tried";
import { type Choice, choicesIn } from "./operations";

export interface LevelledCard extends Moment {
  readonly card: Card;
  readonly level: Level;
}

export interface CardTotals {
  readonly cards: number;
  readonly outcomes: ByKey<TriedCard["outcome"], number>;
  readonly foundWay: number;
  /** The cards that had a level. Minute to Win It's have none, and neither hints nor skips. */
  readonly levelled: number;
  readonly skipped: Latest<LevelledCard>;
  readonly hinted: Latest<LevelledCard>;
  /** The cards that were solved unaided, as their stars. */
  readonly solved: ByKey<Level, Latest<number | null>>;
  /** The `cardKey` of each card that was given an answer, under its level if that was right and unaided. */
  readonly answered: ByKey<Level | "others", readonly string[]>;
  readonly choices: Latest<Choice>;
  readonly sums: Tally;
}

/** Fewer cards than this at a level could be luck. */
export const CARDS_FOR_A_LEVEL = 3;
const CARDS_FOR_STARS = 7;
const CARDS_SHOWN = 8;

export function cardTotals(evidence: readonly Evidence[]): CardTotals {
  const cards = cardsTried(evidence);
  const levelled = cards.flatMap((tried) => (tried.level ? [{ ...tried, level: tried.level }] : []));
  const latest = (shows: (tried: TriedCard) => boolean): Latest<LevelledCard> =>
    latestOf(
      levelled.filter(shows).map(({ card, level, last }) => ({ card, level, ...momentOf(last) })),
      CARDS_SHOWN,
    );
  return {
    cards: cards.length,
    outcomes: countBy(cards, ({ outcome }) => outcome),
    foundWay: cards.filter(({ foundWay }) => foundWay).length,
    levelled: levelled.length,
    skipped: latest(({ outcome }) => outcome === "skipped"),
    hinted: latest(({ outcome, foundWay }) => outcome === "helped" && !foundWay),
    solved: totalBy(
      levelled.filter(({ outcome }) => outcome === "unaided"),
      ({ level }) => level,
      (same) =>
        latestOf(
          same.map(({ last }) => last.notes.way?.stars ?? null),
          CARDS_FOR_STARS,
        ),
    ),
    answered: totalBy(
      ofKind(evidence, "card", "listed-answer").filter(({ entered }) => entered !== null),
      ({ task, right, helped }) => (task.kind === "card" && right && !helped ? task.level : "others"),
      (same) => [...new Set(same.map(({ task }) => cardKey(task.card)))],
    ),
    choices: choicesIn(evidence),
    sums: tallyOf(evidence),
  };
}

export interface UnaidedLevel {
  readonly level: Level;
  readonly stars: Stars;
}

/**
 * How hard the cards are that a pupil solves unaided: their highest level, and the middle stars of their latest cards
 * there. Every card is rated as in the standard deck, so that one pupil's stars compare with another's.
 */
export function unaidedLevelOf({ solved }: CardTotals): UnaidedLevel | null {
  for (const level of LEVELS.toReversed()) {
    const { count = 0, latest = [] } = solved[level] ?? {};
    if (count < CARDS_FOR_A_LEVEL) continue;
    const ratings = latest.flatMap((rating) => STARS.filter((stars) => stars === rating));
    return { level, stars: ratings.sort()[Math.floor((ratings.length - 1) / 2)] ?? 1 };
  }
  return null;
}
