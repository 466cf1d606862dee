import type { Fraction } from "@/lib/math/fraction";
import { type Form, formsOver } from "./forms";

/**
 * The value of every form for one set of numbers, by the form's id, as a fraction that is never reduced. Both
 * parts are NaN where the form divides by zero.
 *
 * The doubles are exact. No operation makes |top| + |bottom| more than the product of its operands' own, so
 * five numbers of up to 999 stay within 1000^5, below 2^53.
 */
export interface Values {
  readonly forms: readonly Form[];
  readonly length: number;
  readonly tops: Float64Array;
  readonly bottoms: Float64Array;
}

let tops = new Float64Array(0);
let bottoms = new Float64Array(0);

/** Clearing fresh arrays would take longer than filling them, so the result holds only until the next call. */
export function valuesOf(numbers: readonly Fraction[]): Values {
  const { forms, length } = formsOver(numbers.length);
  if (tops.length < length) [tops, bottoms] = [new Float64Array(length), new Float64Array(length)];
  const values = { forms, length, tops, bottoms };
  fill(values, numbers);
  return values;
}

function fill({ forms, length, tops, bottoms }: Values, numbers: readonly Fraction[]): void {
  for (let id = 0; id < length; id++) {
    const form = forms[id] as Form;
    if (form.operator === null) {
      const number = numbers[Math.log2(form.places)] as Fraction;
      tops[id] = Number(number.numerator);
      bottoms[id] = Number(number.denominator);
      continue;
    }
    const a = tops[form.left.id] as number;
    const b = bottoms[form.left.id] as number;
    const c = tops[form.right.id] as number;
    const d = bottoms[form.right.id] as number;
    if (form.operator === "/") {
      tops[id] = c === 0 ? Number.NaN : a * d;
      bottoms[id] = c === 0 ? Number.NaN : b * c;
    } else {
      tops[id] = form.operator === "*" ? a * c : form.operator === "+" ? a * d + c * b : a * d - c * b;
      bottoms[id] = b * d;
    }
  }
}

/** A form (sign 1) or its negative (sign −1). */
export interface SignedForm {
  readonly form: Form;
  readonly sign: 1 | -1;
}

/** Every form, or negative of one, that comes to the target. */
export function formsMaking({ forms, length, tops, bottoms }: Values, target: number): SignedForm[] {
  const found: SignedForm[] = [];
  for (let id = 0; id < length; id++) {
    // This product can pass 2^53 and be rounded, but is then beyond every top, so the comparison is still right.
    const wanted = target * (bottoms[id] as number);
    const top = tops[id] as number;
    if (Math.abs(top) !== Math.abs(wanted)) continue;
    const form = forms[id] as Form;
    if (top === wanted) found.push({ form, sign: 1 });
    if (top === -wanted && form.reversible) found.push({ form, sign: -1 });
  }
  return found;
}

/** Every form, or negative of one, that comes to a whole number of 0 or more, with that number. */
export function* wholeForms({ forms, length, tops, bottoms }: Values): Generator<SignedForm & { value: number }> {
  for (let id = 0; id < length; id++) {
    const top = tops[id] as number;
    const bottom = bottoms[id] as number;
    if (top % bottom !== 0) continue;
    const form = forms[id] as Form;
    const value = top / bottom;
    if (value >= 0) yield { form, sign: 1, value: Math.abs(value) };
    if (value <= 0 && form.reversible) yield { form, sign: -1, value: Math.abs(value) };
  }
}
