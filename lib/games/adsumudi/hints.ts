import { type Expression, numbersIn, type Step, stepsOf, substitute } from "@/lib/math/expression";
import { OPERATORS, type Operator, printFraction } from "@/lib/math/fraction";
import type { Level } from "../level";
import { type Card, LEAST_SIZE } from "./card";
import type { Hint, HintStep } from "./hint";
import { routesTo } from "./solver";
import { layOut, type Merge, sizeOf, type Tile } from "./tiles";

/** Where a player has got to with a card. */
export interface Position {
  readonly card: Card;
  readonly level: Level;
  readonly merges?: readonly Merge[];
  /** The hints so far, oldest first. Later ones keep to the same last step while it is within reach. */
  readonly hints?: readonly Hint[];
  /** The operations that hints may ask for: all four, unless given. */
  readonly operators?: readonly Operator[];
  /** The sizes of answer that hints may lead to: any that the level allows, unless given. */
  readonly sizes?: readonly number[];
}

/** A way on from a position. The tile that it ends on is at `place`. */
interface Plan {
  readonly place: number;
  /** The steps that make each side of the last step, and that step. A tile that is ready to feed needs none. */
  readonly parts: readonly (readonly HintStep[])[];
  readonly steps: readonly HintStep[];
}

/**
 * Every hint from here to a right answer, gentlest first. They go on from the player's own working if it can
 * still succeed, and otherwise say how far to undo. There are none if the card has no answer at the level.
 */
export function hintsFor(position: Position): Hint[] {
  const merges = position.merges ?? [];
  for (let undone = 0; undone <= merges.length; undone++) {
    const plan = bestPlan({ ...position, merges: merges.slice(0, merges.length - undone) });
    if (plan) return undone > 0 ? [{ kind: "undo", steps: undone }] : spellOut(plan);
  }
  return [];
}

/** The hint after the plainest that the player has had of this way, or else the last one again. So none is vaguer. */
export function nextHint(position: Position): Hint | null {
  const hints = hintsFor(position);
  const had = hints.findLastIndex((hint) => position.hints?.some((told) => covers(told, hint)));
  return hints[had + 1] ?? hints.at(-1) ?? null;
}

/** Every hint from an untouched card to one of its solutions. It needs no solver. */
export function hintsTowards(card: Card, solution: Expression): Hint[] {
  const unused: (number | null)[] = [...card.numbers];
  const route = substitute(solution, (number) => {
    const place = unused.indexOf(number);
    unused[place] = null;
    return place;
  });
  return spellOut(
    planOf(
      route,
      layOut(card, []).tiles.filter((tile) => tile !== null),
    ),
  );
}

function spellOut({ place, parts, steps }: Plan): Hint[] {
  const last = steps.at(-1);
  if (!last) return [{ kind: "feed", place }];
  return [
    strategyOf(steps, last),
    { ...lastStepHint(last), ...(steps.length === 1 && { right: null }) },
    ...parts.flatMap((part): Hint[] => {
      const value = part.at(-1)?.result;
      return value === undefined ? [] : [{ kind: "part", value, steps: part }];
    }),
    { kind: "solution", steps },
  ];
}

function strategyOf(steps: readonly HintStep[], last: HintStep): Hint {
  const madeAt = steps.findIndex((step) => step.result === "1");
  const one = steps[madeAt]?.merge.left;
  const use = steps.slice(madeAt + 1).find(({ merge }) => merge.left === one || merge.right === one);
  if (use) return { kind: "make-ones", operator: use.merge.operator };
  return { kind: "work-backwards", operator: last.merge.operator };
}

function lastStepHint({ left, merge, right }: HintStep): Extract<Hint, { kind: "last-step" }> {
  return { kind: "last-step", left, operator: merge.operator, right };
}

/** Whether a player who was told one hint would learn nothing from another. */
function covers(told: Hint, hint: Hint): boolean {
  if (told.kind === "last-step" && hint.kind === "last-step" && hint.right === null) {
    return told.operator === hint.operator && [told.left, told.right].includes(hint.left);
  }
  return gist(told) === gist(hint);
}

/** Equal for two hints that tell a player the same thing. A part is the same part until its last step is made. */
function gist(hint: Hint): string {
  switch (hint.kind) {
    case "work-backwards":
    case "make-ones":
      return `${hint.kind} ${hint.operator}`;
    case "last-step":
      return `${hint.operator} ${[hint.left, hint.right].sort()}`;
    case "part":
      // Not translated: a key to compare.
      return `part ${hint.steps.slice(-1).map(lastStepHint).map(gist)}`;
    default:
      return hint.kind;
  }
}

function bestPlan({ card, level, merges = [], hints = [], operators = OPERATORS, sizes }: Position): Plan | null {
  // In the solver's own order, so that of two equally plain ways the hints pick the one that it lists first.
  const tiles = layOut(card, merges)
    .tiles.filter((tile) => tile !== null)
    .sort(({ value: a }, { value: b }) => Number(a.numerator * b.denominator - b.numerator * a.denominator));
  const promised = hints.findLast((hint) => hint.kind === "last-step");

  const ranked = routesTo(
    card.target,
    tiles.map((tile) => tile.value),
  ).flatMap(({ expression, plain, effort }) => {
    const used = numbersIn(expression).map((index) => tiles[index] as Tile);
    const size = used.reduce((sum, tile) => sum + sizeOf(tile), 0);
    if (size < LEAST_SIZE[level] || (sizes && !sizes.includes(size))) return [];
    const plan = planOf(expression, tiles);
    if (!plan.steps.every(({ merge }) => operators.includes(merge.operator))) return [];
    const last = plan.steps.at(-1);
    const keepsPromise = last && promised && gist(lastStepHint(last)) === gist(promised);
    const mergesKept = size - used.length;
    return [{ plan, rank: [last ? 1 : 0, plain ? 0 : 1, keepsPromise ? 0 : 1, -mergesKept, size, effort] }];
  });
  return ranked.sort((a, b) => firstDifference(a.rank, b.rank))[0]?.plan ?? null;
}

function firstDifference(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

/** `route` has positions in `tiles` for numbers, and like all the solver's work has no leading minus. */
function planOf(route: Expression, tiles: readonly Tile[]): Plan {
  if (typeof route === "number") return { place: (tiles[route] as Tile).place, parts: [], steps: [] };
  if ("negated" in route) throw new RangeError("A minus sign on its own cannot be made by merging tiles.");
  const [left, right] = [planOf(route.left, tiles), planOf(route.right, tiles)];
  const values = stepsOf(substitute(route, (index) => (tiles[index] as Tile).expression)).at(-1) as Step;
  const step = {
    merge: { left: left.place, operator: route.operator, right: right.place },
    left: printFraction(values.left),
    right: printFraction(values.right),
    result: printFraction(values.result),
  };
  return { place: left.place, parts: [left.steps, right.steps], steps: [...left.steps, ...right.steps, step] };
}
