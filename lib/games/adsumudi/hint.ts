import type { Operator } from "@/lib/math/fraction";
import type { Merge } from "./tiles";

/** A merge to make, with its values as `printFraction` prints them. */
export interface HintStep {
  readonly merge: Merge;
  readonly left: string;
  readonly right: string;
  readonly result: string;
}

/** What a player was told. Records hold these whole, so that replaying never needs the solver. */
export type Hint =
  | { readonly kind: "undo"; readonly steps: number }
  | { readonly kind: "feed"; readonly place: number }
  | { readonly kind: "work-backwards"; readonly operator: Operator }
  /** `operator` is what is done with the 1. */
  | { readonly kind: "make-ones"; readonly operator: Operator }
  /** `right` is held back when both are already tiles, since that would be the whole solution. */
  | { readonly kind: "last-step"; readonly left: string; readonly operator: Operator; readonly right: string | null }
  | { readonly kind: "part"; readonly value: string; readonly steps: readonly HintStep[] }
  | { readonly kind: "solution"; readonly steps: readonly HintStep[] };
