/** An exact number, in lowest terms, with its sign on the numerator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export type Operator = "+" | "-" | "*" | "/";
export const OPERATORS: readonly Operator[] = ["+", "-", "*", "/"];

export function whole(value: number): Fraction {
  return { numerator: BigInt(value), denominator: 1n };
}

/** Null when the denominator is zero. */
export function fraction(numerator: bigint, denominator: bigint): Fraction | null {
  if (denominator === 0n) return null;
  const divisor = greatestCommonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** Null for a division by zero. */
export function calculate(left: Fraction, operator: Operator, right: Fraction): Fraction | null {
  const [a, b, c, d] = [left.numerator, left.denominator, right.numerator, right.denominator];
  switch (operator) {
    case "+":
      return fraction(a * d + c * b, b * d);
    case "-":
      return fraction(a * d - c * b, b * d);
    case "*":
      return fraction(a * c, b * d);
    case "/":
      return fraction(a * d, b * c);
  }
}

export function negate({ numerator, denominator }: Fraction): Fraction {
  return { numerator: -numerator, denominator };
}

export function equal(a: Fraction, b: Fraction): boolean {
  return a.numerator === b.numerator && a.denominator === b.denominator;
}

/** The form that records hold, since JSON has no big integers: `7`, `-7/2`. */
export function printFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Reads what `printFraction` prints, in lowest terms or not. Null for anything else. */
export function readFraction(text: string): Fraction | null {
  const [, numerator, denominator = "1"] = /^(-?\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  return numerator === undefined ? null : fraction(BigInt(numerator), BigInt(denominator));
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  if (b !== 0n) return greatestCommonDivisor(b, a % b);
  return a < 0n ? -a : a;
}
