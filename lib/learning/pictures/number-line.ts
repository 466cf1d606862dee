/** Jumps on a number line: counting on or back in ones, and sums that go below zero. */
import { type Caption, soItIs } from "./caption";
import type { NumberLine } from "./drawings";
import type { Picture, Step } from "./picture";
import { written, writtenSum } from "./written";

/** A longer line marks only the numbers that its jumps touch. */
const MOST_MARKS = 16;

function from(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}

function marked(numbers: readonly number[], shown: readonly number[], asked?: number): NumberLine["marks"] {
  return numbers.map((number) => ({
    number,
    shows: number === asked ? "question" : shown.includes(number) ? "number" : "nothing",
  }));
}

/** One jump for each of the smaller number, which is at least 2. */
export function countingInOnes(left: number, operator: "+" | "-", right: number): Picture {
  const [start, count, way] = operator === "+" ? [Math.max(left, right), Math.min(left, right), 1] : [left, right, -1];
  const [sum, answer] = [writtenSum(left, operator, right), start + way * count];
  const numbers = from(Math.min(start, answer), Math.max(start, answer));
  const drawn = (jumps: number, marks: NumberLine["marks"], note?: string): NumberLine => ({
    kind: "number-line",
    marks,
    start,
    jumps: from(1, jumps).map((label) => ({ to: start + way * label, label })),
    note,
  });
  const firstTwo = [start, start + way];
  return {
    steps: [
      { caption: { code: "startAt", start: written(start) }, drawing: drawn(0, marked(numbers, [start])) },
      { caption: { code: "firstJump", lands: start + way }, drawing: drawn(1, marked(numbers, firstTwo)) },
      { caption: { code: "allJumps", count }, drawing: drawn(count, marked(numbers, firstTwo, answer), `${sum} = ?`) },
    ],
    end: { caption: soItIs(sum, answer), drawing: drawn(count, marked(numbers, numbers), `${sum} = ${answer}`) },
  };
}

/** The difference between two numbers that are close, as the distance from one to the other. */
export function countingUp(left: number, right: number): Picture {
  const numbers = from(right, left);
  const drawn = (jumps: NumberLine["jumps"], note?: string): NumberLine => ({
    kind: "number-line",
    marks: marked(numbers, numbers),
    start: right,
    jumps,
    note,
  });
  const ones = numbers.slice(1).map((to) => ({ to, label: to - right }));
  return {
    steps: [
      { caption: { code: "closeNumbers", smaller: right, larger: left }, drawing: drawn([]) },
      {
        caption: { code: "countUp", larger: left },
        drawing: drawn([{ to: left, label: null }], `${right} + ? = ${left}`),
      },
    ],
    end: {
      caption: soItIs(writtenSum(left, "-", right), left - right),
      drawing: drawn(ones, `${right} + ${left - right} = ${left}`),
    },
  };
}

/** A jump that crosses zero stops there on its way. */
export function throughZero(left: number, operator: "+" | "-", right: number): Picture {
  const move = operator === "+" ? right : -right;
  const [sum, answer, size] = [writtenSum(left, operator, right), left + move, Math.abs(move)];
  const [least, most] = [Math.min(left, answer, 0), Math.max(left, answer, 0)];
  const touched = [...new Set([left, answer, 0])].sort((one, other) => one - other);
  const numbers = most - least < MOST_MARKS ? from(least, most) : touched;
  const known = [left, 0].filter((number) => number !== answer);
  const drawn = (jumps: NumberLine["jumps"], marks = marked(numbers, known), note?: string): NumberLine => ({
    kind: "number-line",
    marks,
    start: left,
    jumps,
    note,
  });

  const crosses = left * answer < 0;
  const toZero = { to: 0, label: Math.abs(left) };
  const jumps = crosses ? [toZero, { to: answer, label: Math.abs(answer) }] : [{ to: answer, label: size }];
  const asked = crosses && answer > 0 ? [toZero, { to: answer, label: null }] : jumps;
  const reach: Caption = { code: move < 0 ? "backToZero" : "onToZero", size: toZero.label };
  const split = { all: size, first: toZero.label };
  const cross: Caption = move < 0 ? { code: "belowZero", ...split, rest: -answer } : { code: "aboveZero", ...split };
  const middle: Step[] = [];
  if (right < 0) {
    const caption: Caption = { code: operator === "+" ? "addNegativeJump" : "takeNegativeJump", size };
    middle.push({ caption, drawing: drawn([], undefined, writtenSum(left, move < 0 ? "-" : "+", size)) });
  }
  if (crosses) middle.push({ caption: reach, drawing: drawn([toZero]) });
  return {
    steps: [
      { caption: { code: "startAt", start: written(left) }, drawing: drawn([]) },
      ...middle,
      {
        caption: crosses ? cross : { code: move < 0 ? "jumpBack" : "jumpOn", size },
        drawing: drawn(asked, marked(numbers, known, answer), `${sum} = ?`),
      },
    ],
    end: {
      caption: soItIs(sum, answer),
      drawing: drawn(jumps, marked(numbers, touched), `${sum} = ${written(answer)}`),
    },
  };
}
