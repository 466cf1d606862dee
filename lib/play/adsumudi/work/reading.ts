/** What the board reads from the work so far, in order to point things out. */
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Hint } from "@/lib/games/adsumudi/hint";
import { outlineInReach, standingHint } from "@/lib/games/adsumudi/standing-hint";
import { type Layout, layOut, sizeOf, type Tile } from "@/lib/games/adsumudi/tiles";
import { isAnswer, verdictOf, type Work } from "@/lib/games/adsumudi/work";
import { equal, type Operator, whole } from "@/lib/math/fraction";
import { sameEquation } from "@/lib/math/same-equation";

/** What to do next, where there is more to say than the task. */
export type Advice =
  | { readonly kind: "hint"; readonly hint: Hint }
  | { readonly kind: "feed"; readonly place: number }
  /** A right answer is made, but only answers of other `sizes` are still wanted. */
  | { readonly kind: "full"; readonly sizes: readonly number[] }
  /** The tile that was made last is the target, but the level needs `more` numbers in it. */
  | { readonly kind: "short"; readonly more: number };

/** Reaching the target is better news than an earlier hint, unless that hint still says just what to do. */
export function adviceFor(work: Work, operators: readonly Operator[], sizes?: readonly number[]): Advice | null {
  const { card, level, merges, reply } = work;
  const hint = standingHint(work);
  if (hint && (reply?.kind === "hinted" || !("operator" in hint))) return { kind: "hint", hint };

  const { tiles } = layOut(card, merges);
  const latest = tiles[merges.at(-1)?.left ?? -1];
  const answers = [latest, ...tiles].filter((tile) => isAnswer(work, tile));
  const ready = answers.find((tile) => tile && (!sizes || sizes.includes(sizeOf(tile))));
  if (ready) return { kind: "feed", place: ready.place };
  if (sizes && answers.includes(latest)) return { kind: "full", sizes };
  if (latest && equal(latest.value, whole(card.target))) {
    return { kind: "short", more: LEAST_SIZE[level] - sizeOf(latest) };
  }
  const told = hint ?? outlineInReach(work, operators);
  return told && { kind: "hint", hint: told };
}

/** The tile that the player is being told to feed to the monster, if any. */
export function placeToFeed(advice: Advice | null): number | undefined {
  const told = advice?.kind === "hint" ? advice.hint : advice;
  return told?.kind === "feed" ? told.place : undefined;
}

/** The tiles that the hint wants next. Two tiles can show the same number, so words alone could mislead. */
export function hintedPlaces(advice: Advice | null): number[] {
  if (advice?.kind !== "hint") return [];
  const { hint } = advice;
  if (hint.kind === "feed") return [hint.place];
  const next = (hint.kind === "part" || hint.kind === "solution") && hint.steps[0]?.merge;
  return next ? [next.left, next.right] : [];
}

/** The tile that was the right answer. A typed answer may have none. */
export function answeringTile(work: Work, { tiles }: Layout): Tile | null {
  const verdict = verdictOf(work);
  return (verdict?.ok && tiles.find((tile) => tile && sameEquation(tile.expression, verdict.expression))) || null;
}
