/** Mistakes of place value, which come of treating each column as a sum of its own. */
import type { Mistake } from "./mistake";
import { type Fault, wrongStep } from "./wrong-step";

function byColumn(left: number, right: number, digit: (top: number, bottom: number) => number): number {
  if (left === 0 && right === 0) return 0;
  return digit(left % 10, right % 10) + 10 * byColumn(Math.floor(left / 10), Math.floor(right / 10), digit);
}

export const neverExchanges: Fault = ({ left, operator, right }) => {
  if (operator !== "-" || left <= right) return null;
  const given = byColumn(left, right, (top, bottom) => Math.abs(top - bottom));
  return given === left - right ? null : { gives: [given], luck: 0.1 };
};

export const smallerFromLarger: Mistake = {
  read: (entry) => wrongStep(neverExchanges, entry),
  topic: () => ({ kind: "exchanging" }),
};

export const neverCarries: Fault = ({ left, operator, right }) => {
  if (operator !== "+" || Math.max(left, right) < 10) return null;
  const given = byColumn(left, right, (top, bottom) => (top + bottom) % 10);
  return given === left + right ? null : { gives: [given], luck: 0.1 };
};

export const droppedCarry: Mistake = {
  read: (entry) => wrongStep(neverCarries, entry),
  topic: () => ({ kind: "carrying" }),
};
