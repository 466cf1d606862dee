/** A division that does not come out whole, as bars that are cut up and shared. */

import { calculate, whole } from "@/lib/math/fraction";
import { type Caption, soItIs } from "./caption";
import type { Sharing } from "./drawings";
import type { Picture } from "./picture";
import { written, writtenSum } from "./written";

export function sharingBars(bars: number, people: number): Picture {
  const drawn = (stage: Sharing["stage"]): Sharing => ({ kind: "sharing", bars, people, stage });
  const [sum, parts] = [writtenSum(bars, "/", people), `${bars}/${people}`];
  const answer = written(calculate(whole(bars), "/", whole(people)) ?? 0);
  const last: Caption = answer === parts ? soItIs(sum, answer) : { code: "simplest", sum, parts, answer };
  const mixed: Caption = { code: "mixedShare", whole: Math.floor(bars / people), part: `${bars % people}/${people}` };
  return {
    steps: [
      { caption: { code: "shareBars", bars, people }, drawing: drawn("whole") },
      { caption: { code: "cutBars", people }, drawing: drawn("cut") },
      { caption: { code: "gather" }, drawing: drawn("gathered") },
    ],
    end: {
      ...(answer === parts && bars > people ? { caption: mixed, followedBy: last } : { caption: last }),
      drawing: drawn("gathered"),
    },
  };
}
