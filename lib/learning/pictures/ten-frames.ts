/** Adding and taking within 20, by way of ten. */
import { soItIs } from "./caption";
import type { TenFrames } from "./drawings";
import type { Picture, Step } from "./picture";
import { writtenSum } from "./written";

type Counters = TenFrames["counters"];

function run(count: number, from: number, tone: "first" | "second"): Counters {
  return Array.from({ length: count }, (_, at) => ({ place: from + at, tone, taken: false }));
}

/** The smaller number joins the larger. */
export function addingInFrames(left: number, right: number): Picture {
  const [larger, smaller, total] = [Math.max(left, right), Math.min(left, right), left + right];
  const drawn = (added: Counters, note?: string): TenFrames => ({
    kind: "ten-frames",
    frames: 2,
    counters: [...run(larger, 0, "first"), ...added],
    note,
  });
  // The last counters of the second frame are the ones that move, so the rest stay where they are.
  const moved = Math.max(0, Math.min(smaller, 10 - larger));
  const joined = [...run(smaller - moved, Math.max(10, larger), "second"), ...run(moved, larger, "second")];
  const sum = writtenSum(left, "+", right);
  const end: Step = { caption: soItIs(sum, total), drawing: drawn(joined, `${sum} = ${total}`) };
  const apart: Step = {
    caption: { code: "bothInFrames", one: larger, other: smaller },
    drawing: drawn(run(smaller, 10, "second")),
  };
  if (total <= 10)
    return { steps: [apart, { caption: { code: "together" }, drawing: drawn(joined, `${sum} = ?`) }], end };

  const ask: Step = { caption: { code: "tenAnd", rest: total - 10 }, drawing: drawn(joined, `10 + ${total - 10} = ?`) };
  if (larger === 10) return { steps: [apart, ask], end };
  if (larger < 10) {
    const makeTen: Step = {
      caption: { code: "makeTen", start: larger, moved },
      drawing: drawn(joined, `${larger} + ${moved} = 10`),
    };
    return { steps: [apart, makeTen, ask], end };
  }
  const ones = `${larger - 10} + ${smaller} = ${total - 10}`;
  const here: Step = { caption: { code: "inFrames", number: larger }, drawing: drawn([]) };
  return { steps: [here, { caption: { code: "addToOnes", added: smaller }, drawing: drawn(joined, ones) }, ask], end };
}

export function takingInFrames(left: number, right: number): Picture {
  // A whole ten is the first frame. Anything else is taken from the end.
  const takesTen = right >= 10;
  const drawn = (gone: number, note?: string): TenFrames => {
    const ten = takesTen && gone > 0 ? 10 : 0;
    const isTaken = (place: number): boolean => place < ten || place >= left - (gone - ten);
    const counters = run(left, 0, "first").map((counter) => ({ ...counter, taken: isTaken(counter.place) }));
    return { kind: "ten-frames", frames: left > 10 ? 2 : 1, counters, note };
  };
  const sum = writtenSum(left, "-", right);
  const here: Step = { caption: { code: "inFrames", number: left }, drawing: drawn(0) };
  const end: Step = { caption: soItIs(sum, left - right), drawing: drawn(right, `${sum} = ${left - right}`) };
  const first = takesTen ? 10 : left - 10;
  if (first <= 0 || first >= right) {
    return {
      steps: [here, { caption: { code: "takeCounters", taken: right }, drawing: drawn(right, `${sum} = ?`) }],
      end,
    };
  }
  return {
    steps: [
      here,
      {
        caption: takesTen ? { code: "takeTheTen" } : { code: "backToTen", taken: first },
        drawing: drawn(first, `${left} − ${first} = ${left - first}`),
      },
      {
        caption: { code: "takeTheRest", all: right, first, rest: right - first },
        drawing: drawn(right, `${left - first} − ${right - first} = ?`),
      },
    ],
    end,
  };
}
