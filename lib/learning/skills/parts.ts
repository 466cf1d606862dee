/** What matching cards shows of a pupil's fractions. */

import { type Card, fractionOf, type Kind } from "@/lib/games/fraction-card";
import type { CannotGoTask, FractionPack, LayTask, SeenCard } from "@/lib/games/tasks";
import { type ByKey, countBy, type Latest, latestOf, totalBy } from "@/lib/math/totals";
import { type Evidence, EXAMPLES_EACH, type Moment, momentOf, ofKind } from "../evidence";

/**
 * A judgement of whether two cards are of a kind. Most cards differ, so a card that only mixes is right by luck too
 * often to count; and a line that is too long breaks a rule of the game, not of fractions.
 */
export function judgedMatch(task: LayTask | CannotGoTask): { skill: FractionPack; right: boolean } | null {
  const wrong = task.kind === "lay-card" ? [...task.takenAsSame, ...task.takenAsDifferent] : task.overlooked;
  const others = wrong.length === 0 && task.kind === "lay-card" ? task.row : wrong;
  return others.length > 0
    ? { skill: skillOfMatch(task.pack, [task.held, ...others]), right: wrong.length === 0 }
    : null;
}

function skillOfMatch(pack: FractionPack, cards: readonly SeenCard[]): FractionPack {
  if (cards.some(({ face }) => face === "decimal")) return "decimals";
  const writings = new Set(cards.map(({ card }) => card.split(":")[1]));
  return pack === "parts" || writings.size === 1 ? "parts" : "equivalents";
}

/** Two kinds of a pack, the larger first. */
export type KindPair = `${FractionPack} ${Kind} ${Kind}`;

/** Two cards that were taken as one kind. */
export interface MixUp extends Moment {
  readonly held: Card;
  readonly other: Card;
}

/** One pupil's first tries that laid a card in line with one of another kind: rightly in a column, wrongly in a row. */
export interface Meetings {
  readonly meetings: ByKey<KindPair, number>;
  readonly mixUps: ByKey<KindPair, Latest<MixUp>>;
}

export function meetingsIn(evidence: readonly Evidence[]): Meetings {
  const all = ofKind(evidence, "lay-card").flatMap((row) => {
    if (row.helped) return [];
    const { pack, held, column, takenAsSame } = row.task;
    const met = new Set([...takenAsSame, ...column].map(({ kind }) => kind).filter((kind) => kind !== held.kind));
    return [...met].map((other) => {
      const taken = takenAsSame.find(({ kind }) => kind === other);
      const mixUp = taken && { held: held.card, other: taken.card, ...momentOf(row) };
      return { pair: pairOf(pack, held.kind, other), mixUp };
    });
  });
  return {
    meetings: countBy(all, ({ pair }) => pair),
    mixUps: totalBy(
      all.filter(({ mixUp }) => mixUp),
      ({ pair }) => pair,
      (same) =>
        latestOf(
          same.flatMap(({ mixUp }) => mixUp ?? []),
          EXAMPLES_EACH,
        ),
    ),
  };
}

function pairOf(pack: FractionPack, held: Kind, other: Kind): KindPair {
  const [one, two] = [fractionOf(held), fractionOf(other)];
  return one.shaded * two.parts > two.shaded * one.parts ? `${pack} ${held} ${other}` : `${pack} ${other} ${held}`;
}

export function kindsIn(pair: KindPair): { readonly pack: FractionPack; readonly kinds: readonly [Kind, Kind] } {
  const [pack, ...kinds] = pair.split(" ") as [FractionPack, Kind, Kind];
  return { pack, kinds };
}
