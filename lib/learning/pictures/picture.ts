/** A picture is a few steps, each a caption and the data of a drawing. It is made from the player's own numbers. */

import type { Operator } from "@/lib/math/fraction";
import type { Caption } from "./caption";
import type { Drawing } from "./drawings";

/** Each number is as `printFraction` prints it. */
export interface PrintedSum {
  readonly left: string;
  readonly operator: Operator;
  readonly right: string;
}

export interface Step<Drawn = Drawing> {
  readonly caption: Caption;
  readonly followedBy?: Caption;
  readonly drawing: Drawn;
}

export interface Picture<Drawn = Drawing> {
  /** These stop short of the answer. The first only sets the scene, so a word on the mistake can take its place. */
  readonly steps: readonly [Step<Drawn>, ...Step<Drawn>[]];
  /** This gives the answer. */
  readonly end: Step<Drawn>;
}
