/**
 * The value of each form for one set of numbers, by the form's id, as a fraction that is never reduced. Both parts are
 * NaN where the form divides by zero. Clearing fresh arrays would take longer than filling them, so the values hold
 * only until the next search.
 *
 * The doubles are exact. No operation makes |top| + |bottom| more than the product of its operands' own, so five
 * numbers of up to 999 stay within 1000^5, below 2^53. A product with the target can pass that and be rounded, but is
 * then beyond every top, so a comparison is still right.
 */
import type { Fraction } from "@/lib/math/fraction";
import { type Form, formsOver, type Sides } from "./forms";

const MOST_FORMS = 20_097;
const tops = new Float64Array(MOST_FORMS);
const bottoms = new Float64Array(MOST_FORMS);

export function topOf({ id }: Form): number {
  return tops[id] as number;
}

export function bottomOf({ id }: Form): number {
  return bottoms[id] as number;
}

/** A form (sign 1) or its negative (sign −1). */
export interface SignedForm {
  readonly form: Form;
  readonly sign: 1 | -1;
}

/** Every form, or negative of one, that comes to the target. */
export function formsMaking(target: number, numbers: readonly Fraction[]): SignedForm[] {
  const found: SignedForm[] = [];
  for (const forms of formsOver(numbers.length, (sides) => sidesMaking(target, sides))) {
    for (const form of forms) {
      workOut(form, numbers);
      const wanted = target * bottomOf(form);
      if (topOf(form) === wanted) found.push({ form, sign: 1 });
      if (topOf(form) === -wanted && form.reversible) found.push({ form, sign: -1 });
    }
  }
  return found;
}

/** Every form, or negative of one, that comes to a whole number of 0 or more, with that number. */
export function* wholeForms(numbers: readonly Fraction[]): Generator<SignedForm & { value: number }> {
  for (const forms of formsOver(numbers.length)) {
    for (const form of forms) {
      workOut(form, numbers);
      if (topOf(form) % bottomOf(form) !== 0) continue;
      const value = topOf(form) / bottomOf(form);
      if (value >= 0) yield { form, sign: 1, value: Math.abs(value) };
      if (value <= 0 && form.reversible) yield { form, sign: -1, value: Math.abs(value) };
    }
  }
}

function workOut(form: Form, numbers: readonly Fraction[]): void {
  const { id } = form;
  if (form.operator === null) {
    const number = numbers[Math.log2(form.places)] as Fraction;
    tops[id] = Number(number.numerator);
    bottoms[id] = Number(number.denominator);
    return;
  }
  const a = topOf(form.left);
  const b = bottomOf(form.left);
  const c = topOf(form.right);
  const d = bottomOf(form.right);
  if (form.operator === "/") {
    tops[id] = c === 0 ? Number.NaN : a * d;
    bottoms[id] = c === 0 ? Number.NaN : b * c;
  } else {
    tops[id] = form.operator === "*" ? a * c : form.operator === "+" ? a * d + c * b : a * d - c * b;
    bottoms[id] = b * d;
  }
}

/** Leaves out the forms of the larger side that make the target with none of the smaller. */
function sidesMaking(target: number, { rest, withLast }: Sides): Sides {
  return rest.length > withLast.length
    ? { rest: partners(target, rest, withLast), withLast }
    : { rest, withLast: partners(target, withLast, rest) };
}

/** Those of `many` that one step could join to one of `few` to make the target, signs apart. */
function partners(target: number, many: readonly Form[], few: readonly Form[]): Form[] {
  const found = new Set<Form>();
  for (const one of few) {
    const a = Math.abs(topOf(one));
    const b = Math.abs(bottomOf(one));
    for (const other of many) {
      const c = Math.abs(topOf(other));
      const d = Math.abs(bottomOf(other));
      const wanted = target * b * d;
      const adds = a * d + c * b === wanted || Math.abs(a * d - c * b) === wanted;
      if (adds || a * c === wanted || a * d === target * c * b || c * b === target * a * d) found.add(other);
    }
  }
  return [...found].sort((one, other) => one.id - other.id);
}
