/**
 * A lesson is a few steps. In each, the child does one thing: taps, enters a number, chooses, or plays a card.
 * A step's sentences are a group in the catalogue, which its script spreads into it.
 */
import type { Card } from "@/lib/games/fraction-card";
import type { CardScript } from "@/lib/play/boards/first-turn/card-script";
import type { Figure, Uneven } from "./figures";

/** It opens on a step with a drawing, since that is where it can be skipped. */
export type Script = readonly [DrawnStep, ...Step[]];
export type Step = DrawnStep | CardScript;
export type DrawnStep = Tap | Entry | Choice;

interface Drawn {
  readonly say: string;
  readonly figure: Figure;
}

/** The child makes a move, and the next step's figure shows it. */
interface Tap extends Drawn {
  /** The words on the button. */
  readonly tap: string;
}

interface Asked extends Drawn {
  /** Said after a miss. It points the way, and keeps the answer back. */
  readonly nudge: string;
  /** Where the support has faded, this is the picture that a miss brings back. */
  readonly help?: Figure;
  /** What is said and drawn once it is answered. */
  readonly so: string;
  readonly after?: Figure;
}

export interface Entry extends Asked {
  /** The answer is in square brackets: `7 + [3] = 10`, `1/2 = [3]/6`, `1/2 = 0.[5]`. With no equals sign, it names what the figure shows. */
  readonly equation: string;
}

/** A sum, a card of Match and Mix, or a shape that is cut unfairly. */
export type Option = string | Card | Uneven;

export interface Choice extends Asked {
  /** The child finds the option that is worth the same as this. */
  readonly sameAs: string;
  readonly options: readonly [Option, Option, Option];
  readonly right: 0 | 1 | 2;
}

/** After this many, the answer is given, so that nobody is stuck. */
const MOST_MISSES = 2;

export function answerTo(step: Entry | Choice): string {
  return "equation" in step ? (/\[(\d+)\]/.exec(step.equation)?.[1] ?? "") : step.options[step.right];
}

function isRight(step: Entry | Choice, given: string): boolean {
  if ("options" in step) return given === answerTo(step);
  // After a decimal point, 40 is as good as 4, and 04 is not.
  const point = step.equation.includes(".[") ? "0." : "";
  return Number(point + given) === Number(point + answerTo(step));
}

export interface Scene {
  readonly stage: "asking" | "missed" | "right" | "given";
  readonly sentence: string;
  readonly figure: Figure;
}

/** What a step shows after these tries. With `picturesAlways`, its picture never fades. */
export function sceneOf(step: DrawnStep, tries: readonly string[], picturesAlways = false): Scene {
  if ("tap" in step) return { stage: "asking", sentence: step.say, figure: step.figure };
  const helped = step.help ?? step.figure;
  const last = tries.at(-1);
  if (last === undefined) return { stage: "asking", sentence: step.say, figure: picturesAlways ? helped : step.figure };
  const stage = isRight(step, last) ? "right" : tries.length >= MOST_MISSES ? "given" : "missed";
  if (stage === "missed") return { stage, sentence: step.nudge, figure: helped };
  return { stage, sentence: step.so, figure: step.after ?? helped };
}
