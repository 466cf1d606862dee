/** Worked steps, for any sum that has no better picture: fractions, negatives, large numbers and zero. */

import { calculate, equal, type Fraction, fraction, negate, type Operator, whole } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { type Caption, soItIs } from "./caption";
import type { Picture, Step } from "./picture";
import { placesOf, written, writtenSum } from "./written";

/**
 * A caption, and the line of arithmetic that it adds, if any. A question mark stands for the answer, which the line
 * may first give as a fraction that is not in its lowest terms. A second caption may follow.
 */
type Line = readonly [caption: Caption, line?: string, gives?: string, followedBy?: Caption];

/** As many as can be read on a small phone. Older lines make way. */
const MOST_LINES = 4;

export function workedSteps(left: Fraction, operator: Operator, right: Fraction): Picture {
  const [sum, answer] = [writtenSum(left, operator, right), calculate(left, operator, right)];
  const lines: Line[] = answer
    ? linesFor(left, operator, right)
    : [[{ code: "undoProduct", size: "0", total: written(left) }, `? × 0 = ${written(left)}`]];
  const upTo = (count: number): string[] => [sum, ...lines.slice(0, count).flatMap(([, line]) => line ?? [])];
  const step = (caption: Caption, shown: readonly string[], followedBy?: Caption): Step => {
    // A sum makes way for the same sum with its result.
    const kept = shown.filter((line, at) => !shown[at + 1]?.startsWith(`${line} =`));
    return { caption, followedBy, drawing: { kind: "working", lines: kept.slice(-MOST_LINES) } };
  };
  const steps: Picture["steps"] = [
    step({ code: "workOut", sum }, [sum]),
    ...lines.map(([caption, , , followedBy], at) => step(caption, upTo(at + 1), followedBy)),
  ];
  const all = upTo(lines.length);
  if (!answer)
    return {
      steps,
      end: step(left.numerator === 0n ? { code: "everyNumberFits", sum } : { code: "noNumberFits", sum }, all),
    };
  const result = [...new Set([lines.at(-1)?.[2] ?? [], written(answer)].flat())].join(" = ");
  const asked = all.at(-1)?.includes("?") ? all : [...all, `${sum} = ?`];
  return {
    steps,
    end: step(
      soItIs(sum, answer),
      asked.map((line) => line.replace("?", result)),
    ),
  };
}

function linesFor(left: Fraction, operator: Operator, right: Fraction): Line[] {
  const rule = byRule(left, operator, right);
  if (rule) return [[rule]];
  const isTooMuch = operator === "-" && left.numerator * right.denominator < right.numerator * left.denominator;
  if (left.numerator < 0n || right.numerator < 0n || isTooMuch) return withSigns(left, operator, right);
  if (left.denominator > 1n || right.denominator > 1n) return withFractions(left, operator, right);
  const [one, other] = [left.numerator, right.numerator];
  if (operator === "*") return inParts(one, other);
  return operator === "/" ? inChunks(one, other) : byPlaces(one, operator, other);
}

/** Sums with 0 or 1, or of a number with itself, need no working. */
function byRule(left: Fraction, operator: Operator, right: Fraction): Caption | null {
  const [leftIs, rightIs] = [(n: number) => equal(left, whole(n)), (n: number) => equal(right, whole(n))];
  switch (operator) {
    case "+":
      return leftIs(0) || rightIs(0) ? { code: "addNothing" } : null;
    case "-":
      return rightIs(0) ? { code: "takeNothing" } : equal(left, right) ? { code: "takeAll" } : null;
    case "*":
      if (leftIs(0) || rightIs(0)) return rightIs(0) ? { code: "emptyGroups" } : { code: "noGroups" };
      return leftIs(1) || rightIs(1) ? { code: "oneGroup", size: written(leftIs(1) ? right : left) } : null;
    case "/":
      if (leftIs(0)) return { code: "shareNothing" };
      return rightIs(1)
        ? { code: "oneShare" }
        : equal(left, right)
          ? { code: "intoItself", number: written(left) }
          : null;
  }
}

/** Turns a sum that has a negative number, or a negative answer, into one that has neither. */
function withSigns(left: Fraction, operator: Operator, right: Fraction): Line[] {
  const sizeOf = (number: Fraction): Fraction => (number.numerator < 0n ? negate(number) : number);
  const same = (caption: Caption, ...sum: [Fraction, Operator, Fraction]): Line[] => [
    [caption, writtenSum(...sum)],
    ...linesFor(...sum),
  ];
  const below = (caption: Caption, ...sum: [Fraction, Operator, Fraction]): Line[] => [
    [caption, `−(${writtenSum(...sum)})`],
    ...linesFor(...sum).map(([inner, line], at, { length }): Line => {
      const asked = line?.replace(/^(.*) = \?$/, "−($1) = ?").replace(/^\? × (.*) = (.*)$/, "? × $1 = −$2");
      return at === length - 1 ? [inner, asked, undefined, { code: "rememberSign" }] : [inner, line];
    }),
  ];
  const [one, other] = [sizeOf(left), sizeOf(right)];
  if (operator === "*" || operator === "/") {
    const areBoth = left.numerator < 0n && right.numerator < 0n;
    return areBoth
      ? same({ code: "twoNegatives" }, one, operator, other)
      : below({ code: "oneNegative" }, one, operator, other);
  }
  if (right.numerator < 0n) {
    return operator === "+"
      ? same({ code: "addNegative" }, left, "-", other)
      : same({ code: "takeNegative" }, left, "+", other);
  }
  if (operator === "+") return same({ code: "addEitherWay" }, right, "-", one);
  return left.numerator < 0n
    ? below({ code: "furtherBelow" }, one, "+", right)
    : below({ code: "pastZero" }, right, "-", left);
}

function withFractions(left: Fraction, operator: Operator, right: Fraction): Line[] {
  const [a, b, c, d] = [left.numerator, left.denominator, right.numerator, right.denominator];
  if (operator === "/") {
    const turned = { numerator: d, denominator: c };
    // Here the number that is turned over would be the answer.
    if (a === b) return [[{ code: "howManyParts", part: written(right), whole: "1" }, `? × ${written(right)} = 1`]];
    return [
      [{ code: "turnOver", by: written(right), turned: written(turned) }, writtenSum(left, "*", turned)],
      ...linesFor(left, "*", turned),
    ];
  }
  if (operator === "*") {
    const overOne: Line[] = b === 1n || d === 1n ? [[{ code: "overOne" }, `${a}/${b} × ${c}/${d}`]] : [];
    return [...overOne, [{ code: "topsAndBottoms" }, `(${a} × ${c})/(${b} × ${d}) = ?`, `${a * c}/${b * d}`]];
  }
  const bottom = b * (fraction(b, d)?.denominator ?? d);
  const [one, other, sign] = [(a * bottom) / b, (c * bottom) / d, SYMBOLS[operator]];
  const gives = `${operator === "+" ? one + other : one - other}/${bottom}`;
  const alike: Line[] =
    b === d ? [] : [[{ code: "sameParts", bottom: written(bottom) }, `${one}/${bottom} ${sign} ${other}/${bottom}`]];
  return [
    ...alike,
    [operator === "+" ? { code: "addTops" } : { code: "takeTops" }, `(${one} ${sign} ${other})/${bottom} = ?`, gives],
  ];
}

function split(number: bigint): Line[] {
  const parts = placesOf(number);
  return parts.length > 1
    ? [[{ code: "splitNumber", number: written(number) }, `${number} = ${parts.join(" + ")}`]]
    : [];
}

function byPlaces(left: bigint, operator: "+" | "-", right: bigint): Line[] {
  if (operator === "+" && left < right) return byPlaces(right, operator, left);
  const [next, last] =
    operator === "+" ? (["addPart", "addLastPart"] as const) : (["takePart", "takeLastPart"] as const);
  let reached = left;
  const moves = placesOf(right).map((part, at, { length }): Line => {
    const sum = writtenSum(reached, operator, part);
    reached += operator === "+" ? part : -part;
    const isLast = at === length - 1;
    return [{ code: isLast ? last : next, part: written(part) }, `${sum} = ${isLast ? "?" : reached}`];
  });
  return [...split(right), ...moves];
}

function inParts(left: bigint, right: bigint): Line[] {
  const withoutZeros = (number: bigint): bigint => BigInt(String(number).replace(/0+$/, ""));
  const [one, other] = [withoutZeros(left), withoutZeros(right)];
  const times = (left * right) / (one * other);
  if (times > 1n) {
    return [
      [{ code: "withoutZeros" }, `${one} × ${other} = ${one * other}`],
      [{ code: "timesLarger", times: written(times) }, `${one * other} × ${times} = ?`],
    ];
  }
  const [smaller, larger] = left < right ? [left, right] : [right, left];
  const [cut, kept] = smaller > 10n ? [smaller, larger] : [larger, smaller];
  const parts = placesOf(cut);
  if (parts.length === 1)
    return [[{ code: "multiply", part: written(left), by: written(right) }, `${left} × ${right} = ?`]];
  return [
    ...split(cut),
    ...parts.map(
      (part): Line => [
        { code: "multiply", part: written(part), by: written(kept) },
        `${part} × ${kept} = ${part * kept}`,
      ],
    ),
    [{ code: "addParts" }, `${parts.map((part) => part * kept).join(" + ")} = ?`],
  ];
}

function inChunks(total: bigint, size: bigint): Line[] {
  if (total % size !== 0n) return [[{ code: "asFraction" }, `${total} ÷ ${size} = ?`, `${total}/${size}`]];
  const chunks = placesOf(total / size);
  if (chunks.length === 1)
    return [[{ code: "undoProduct", size: written(size), total: written(total) }, `? × ${size} = ${total}`]];
  let rest = total;
  const taken = chunks.map((groups): Line => {
    const before = rest;
    rest -= groups * size;
    const caption: Caption =
      rest === 0n
        ? { code: "lastChunk", size: written(size), rest: written(before) }
        : { code: "chunk", groups: Number(groups), size: written(size), rest: written(rest) };
    return [caption, `${groups} × ${size} = ${groups * size}`];
  });
  return [...taken, [{ code: "addGroups" }, `${chunks.join(" + ")} = ?`]];
}
