/** Numbers and sums as a child writes them. */
import { type Fraction, type Operator, printFraction } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";

/** A string is as `printFraction` prints it. */
export type Value = Fraction | bigint | number | string;

export function written(value: Value): string {
  return (typeof value === "object" ? printFraction(value) : String(value)).replace("-", "−");
}

/** A negative number after a sign is put in brackets. */
export function writtenSum(left: Value, operator: Operator, right: Value): string {
  return `${written(left)} ${SYMBOLS[operator]} ${written(right).replace(/^−.*/, "($&)")}`;
}

/** Largest first, and without zeros: 305 is 300 and 5. */
export function placesOf(number: bigint): bigint[] {
  const digits = [...String(number)];
  return digits.map((digit, at) => BigInt(digit) * 10n ** BigInt(digits.length - 1 - at)).filter((part) => part > 0n);
}
