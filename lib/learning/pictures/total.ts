/** Numbers laid end to end as bars, against the bar of the target that they should make. */

import { sum } from "@/lib/math/lists";
import type { Caption } from "./caption";
import type { Picture, Step } from "./picture";

export interface Bars {
  readonly kind: "bars";
  readonly target: number;
  readonly bars: readonly number[];
  /** How many lie under the target. The rest wait below. */
  readonly laid: number;
  /** Whether what is left of the target is marked, and whether its length is given. */
  readonly gap: "asked" | "given" | null;
}

/** The longest bar whose squares can be counted on a phone. */
export const LONGEST_BAR = 20;

/** It stops at the first number that goes over. Each number, and the target, is from 1 to `LONGEST_BAR`. */
export function totalPicture(numbers: readonly number[], target: number): Picture<Bars> {
  const over = numbers.findIndex((_, at) => sum(numbers.slice(0, at + 1)) > target);
  const fitting = over < 0 ? numbers : numbers.slice(0, over);
  const extra = numbers[over];
  const bars = extra === undefined ? fitting : [...fitting, extra];
  const [reached, gap] = [sum(fitting), target - sum(fitting)];
  const step = (caption: Caption, laid: number, marked: Bars["gap"] = null): Step<Bars> => ({
    caption,
    drawing: { kind: "bars", target, bars, laid, gap: marked },
  });

  const laying = fitting.map((number, at) =>
    step(
      at === 0 ? { code: "layFirst", number } : { code: "layNext", number, reached: sum(fitting.slice(0, at + 1)) },
      at + 1,
    ),
  );
  const steps: Picture<Bars>["steps"] = [
    step({ code: "targetBar", target }, 0),
    ...laying,
    ...(extra === undefined ? [] : [step({ code: "sticksOut", number: extra, target }, bars.length)]),
  ];
  if (extra !== undefined && reached === 0) {
    return {
      steps: [...steps, step({ code: "tooLongAlone", number: extra, target }, 0)],
      end: step({ code: "overAlone", number: extra, over: extra - target, target }, 1),
    };
  }
  if (gap === 0) {
    return {
      steps: extra === undefined ? steps : [...steps, step({ code: "takeBack", number: extra }, fitting.length)],
      end: step({ code: "exactly", numbers: fitting.join(" + "), target }, fitting.length),
    };
  }
  const asked: Caption =
    extra === undefined ? { code: "gap", reached, target } : { code: "gapWithout", number: extra, reached, target };
  const given: Caption =
    extra === undefined
      ? { code: "gapFilled", reached, gap, target }
      : { code: "tooMany", reached, gap, target, number: extra, over: extra - gap };
  return { steps: [...steps, step(asked, fitting.length, "asked")], end: step(given, fitting.length, "given") };
}
