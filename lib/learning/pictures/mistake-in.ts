/** Names the mistake behind one wrong answer to a sum, in a caption for the player. */

import {
  calculate,
  equal,
  type Fraction,
  fraction,
  negate,
  OPERATORS,
  type Operator,
  readFraction,
  whole,
} from "@/lib/math/fraction";
import type { Sum } from "../evidence";
import { neverCarries, neverExchanges } from "../mistakes/columns";
import { countsTheStart } from "../mistakes/facts";
import type { Fault } from "../mistakes/wrong-step";
import type { Caption } from "./caption";
import type { PrintedSum } from "./picture";
import { written, writtenSum } from "./written";

export type NamedMistake = { readonly caption: Caption } & (
  | { readonly kind: "method" | "counting" | "slip" }
  /** The array that the sentence speaks of has rows of this many. */
  | { readonly kind: "rows"; readonly columns: number }
);

interface Answer {
  readonly left: Fraction;
  readonly right: Fraction;
  /** Null unless both numbers are whole, and small enough to be exact. */
  readonly sum: Sum | null;
  /** What was said, if it is a number and is not the answer. */
  readonly wrong: Fraction | null;
  readonly mistake: NamedMistake | null;
}

export function readAnswer(printed: PrintedSum, said = ""): Answer {
  const [left, right, given] = [printed.left, printed.right, said].map(readFraction);
  if (!left || !right) throw new Error("A picture needs two numbers as printFraction prints them.");
  const { operator } = printed;
  const answer = calculate(left, operator, right);
  const wrong = given && !(answer && equal(given, answer)) ? given : null;
  const areWhole = [left, right].every(
    (each) => each.denominator === 1n && Number.isSafeInteger(Number(each.numerator)),
  );
  const sum = areWhole ? { left: Number(left.numerator), operator, right: Number(right.numerator) } : null;
  if (!wrong) return { left, right, sum, wrong, mistake: null };
  const isNatural = sum && Math.min(sum.left, sum.right) > 0;
  return {
    left,
    right,
    sum,
    wrong,
    mistake: isNatural ? inNaturals(sum, wrong) : inOthers(left, operator, right, wrong),
  };
}

const method = (caption: Caption): NamedMistake => ({ kind: "method", caption });

function inOthers(left: Fraction, operator: Operator, right: Fraction, said: Fraction): NamedMistake | null {
  const isSaid = (value: Fraction | null): boolean => value !== null && equal(value, said);
  const added = fraction(left.numerator + right.numerator, left.denominator + right.denominator);
  if (operator === "+" && left.denominator > 1n && right.denominator > 1n && isSaid(added))
    return method({ code: "addedBottoms" });
  const answer = calculate(left, operator, right);
  return isSaid(answer && negate(answer)) ? method({ code: "otherSide" }) : null;
}

/** `said` is wrong. Where it fits several mistakes, the first here is the likeliest. */
function inNaturals(sum: Sum, said: Fraction): NamedMistake | null {
  const { left, operator, right } = sum;
  const gives = (one: number, sign: Operator, other: number): boolean => {
    const result = calculate(whole(one), sign, whole(other));
    return result !== null && equal(result, said);
  };
  if (gives(right, operator, left)) {
    return method({ code: operator === "-" ? "reversedTaking" : "reversedSharing", left, right });
  }
  const number = said.denominator === 1n ? Number(said.numerator) : Number.NaN;
  const inMethod = inColumns(sum, number) ?? inCounting(sum, number);
  if (inMethod) return inMethod;
  const sign = OPERATORS.find((other) => gives(left, other, right));
  if (!sign) return inRows(sum, number);
  return {
    kind: "slip",
    caption: {
      code: "otherSign",
      said: written(said),
      did: writtenSum(left, sign, right),
      sum: writtenSum(left, operator, right),
    },
  };
}

const explains = (fault: Fault, sum: Sum, said: number): boolean => fault(sum)?.gives.includes(said) ?? false;

function inColumns(sum: Sum, said: number): NamedMistake | null {
  const { left, operator, right } = sum;
  if (explains(neverExchanges, sum, said)) {
    let [top, bottom] = [left, right];
    while (top % 10 >= bottom % 10) [top, bottom] = [Math.floor(top / 10), Math.floor(bottom / 10)];
    return method({ code: "smallerFromLarger", top: top % 10, bottom: bottom % 10 });
  }
  const [top, bottom] = [left % 10, right % 10];
  const dropsCarry = explains(neverCarries, sum, said);
  const carriesTen = operator === "+" && Math.max(left, right) >= 10 && top + bottom >= 10;
  if (carriesTen && (dropsCarry || said === left + right - 10))
    return method({ code: "lostTheTen", one: top, other: bottom });
  if (dropsCarry) return method({ code: "droppedCarry" });
  const hasFourParts = operator === "*" && [left, right].every((each) => each > 12 && each < 100 && each % 10 > 0);
  if (hasFourParts && said === (left - top) * (right - bottom) + top * bottom)
    return method({ code: "onlyLikePlaces" });
  const exchanges = operator === "-" && left > Math.max(20, right) && top < bottom;
  return exchanges && said === left - right + 10 ? method({ code: "keptTheTen" }) : null;
}

/** Whether a sum can be counted out in a few jumps of one, none of them below zero. */
export function isCountable({ left, operator, right }: Sum): boolean {
  const jumps = operator === "+" ? Math.min(left, right) : operator === "-" && left >= right ? right : 0;
  return jumps >= 2 && jumps <= 9 && Math.max(left, right) < 1000;
}

function inCounting(sum: Sum, said: number): NamedMistake | null {
  const { left, operator, right } = sum;
  const isOneShort = operator === "-" ? said === left - right + 1 : explains(countsTheStart, sum, said);
  if (!isOneShort || !isCountable(sum)) return null;
  return { kind: "counting", caption: { code: "countedTheStart", start: Math.max(left, right) } };
}

function inRows({ left, operator, right }: Sum, said: number): NamedMistake | null {
  if (!(said > 0) || Math.min(left, right) < 2) return null;
  if (operator === "/") {
    const isCheckable = left % right === 0 && Number.isSafeInteger(said * right);
    return isCheckable
      ? { kind: "slip", caption: { code: "otherTotal", said, size: right, made: said * right, total: left } }
      : null;
  }
  if (operator !== "*" || Math.max(left, right) > 12) return null;
  const columns = [right, left].find((each) => Math.abs(said - left * right) === each);
  if (!columns) return null;
  return {
    kind: "rows",
    columns,
    caption: { code: "otherRows", said, made: said / columns, columns, wanted: (left * right) / columns },
  };
}
