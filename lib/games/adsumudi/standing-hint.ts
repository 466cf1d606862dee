/** A hint is given for one position, and the player moves on. This keeps it true, without the solver. */
import type { Step } from "@/lib/math/expression";
import { type Operator, printFraction } from "@/lib/math/fraction";
import type { Hint, HintStep } from "./hint";
import { type Layout, layOut, type Merge, merge, sameMerge } from "./tiles";
import { isAnswer, type Work } from "./work";

/** A hint that names a sign, and leaves the rest to be found. */
type Outline = Extract<Hint, { readonly operator: Operator }>;

/** What is left of the last hint. */
export function standingHint({ merges, hints, hintedAt }: Work): Hint | null {
  const hint = hints.at(-1);
  if (!hint || !hintedAt) return null;
  const parted = hintedAt.findIndex((made, index) => !sameMerge(made, merges[index]));
  const shared = parted < 0 ? hintedAt.length : parted;
  if (parted < 0 && merges.length === shared) return hint;

  if (hint.kind === "undo") {
    const kept = hintedAt.length - hint.steps;
    if (shared > kept) return { kind: "undo", steps: merges.length - kept };
  } else if (parted < 0 && (hint.kind === "part" || hint.kind === "solution")) {
    const steps = merges.slice(shared).reduce(stepsAfter, hint.steps);
    if (steps.length > 0) return { ...hint, steps };
  }
  return null;
}

/** Once a hint is done or left behind: its outline of an answer, if that is still within reach. This searches. */
export function outlineInReach(work: Work, operators: readonly Operator[]): Hint | null {
  const { card, merges, hints } = work;
  const hint = hints.at(-1);
  const isStrategy = hint?.kind === "work-backwards" || hint?.kind === "make-ones";
  const outline = isStrategy ? hint : hints.findLast((each) => each.kind === "last-step");
  // Four tiles have a few thousand ways to go on, but an untouched card has too many to try between taps.
  if (!outline || !work.hintedAt || merges.length === 0) return null;

  const canEnd = (layout: Layout): boolean =>
    mergesToTry(layout, operators, outline).some((made) => {
      const next = merge(layout, made);
      if (typeof next === "string") return false;
      const ends = isAnswer(work, next.tiles[made.left]) && follows(next.steps.slice(merges.length), outline);
      return ends || canEnd(next);
    });
  return canEnd(layOut(card, merges)) ? outline : null;
}

function mergesToTry({ tiles }: Layout, operators: readonly Operator[], outline: Outline): Merge[] {
  const places = tiles.filter((tile) => tile !== null).map(({ place }) => place);
  const mustEnd = places.length === 2 && outline.kind !== "make-ones";
  const merges: Merge[] = [];
  for (const operator of operators) {
    const isNamed = operator === outline.operator;
    if (mustEnd && !isNamed) continue;
    // A sum or a product is the same either way round, unless the hint says which number comes first.
    const eitherWay = "+*".includes(operator) && !(isNamed && outline.kind === "last-step");
    for (const left of places) {
      for (const right of places) if (eitherWay ? left < right : left !== right) merges.push({ left, operator, right });
    }
  }
  return merges;
}

/** Whether steps that end on the target go the way that a hint outlines. */
function follows(steps: readonly Step[], hint: Outline): boolean {
  return steps.slice(hint.kind === "make-ones" ? 0 : -1).some((step) => {
    if (step.operator !== hint.operator) return false;
    const [left, right] = [printFraction(step.left), printFraction(step.right)];
    if (hint.kind === "last-step") return left === hint.left && right === (hint.right ?? right);
    return hint.kind === "work-backwards" || left === "1" || right === "1";
  });
}

/**
 * The steps that remain after a merge, and none if it was not one of them. Steps that do not wait for each other
 * may be made in any order, and a sum or a product either way round, which leaves its tile in the other place.
 */
function stepsAfter(steps: readonly HintStep[], made: Merge): readonly HintStep[] {
  const { left, operator, right } = made;
  const step = steps.find(({ merge }) => [merge.left, merge.right].some((place) => place === left || place === right));
  const turned = "+*".includes(operator) ? { left: right, operator, right: left } : undefined;
  if (!step || !(sameMerge(step.merge, made) || sameMerge(step.merge, turned))) return [];
  const moved = (place: number): number => (place === right ? left : place);
  return steps
    .filter((other) => other !== step)
    .map(({ merge, ...values }) => ({
      ...values,
      merge: { ...merge, left: moved(merge.left), right: moved(merge.right) },
    }));
}
