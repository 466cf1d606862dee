/**
 * The value of each form for one set of numbers, by the form's id, as a fraction that is never reduced. Both parts are
 * NaN where the form divides by zero. Clearing fresh arrays would take longer than filling them, so the values hold
 * only until the next search.
 *
 * The doubles are exact. No operation makes |top| + |bottom| more than the product of its operands' own, so five
 * numbers of up to 999 stay within 1000^5, below 2^53. Dividing a top by its bottom rounds, but equal fractions
 * round alike, and with so small a top only a whole number comes out whole.
 */
import type { Fraction } from "@/lib/math/fraction";
import { type Form, formsOver, type Sides } from "./forms";

const MOST_FORMS = 20_097;
const tops = new Float64Array(MOST_FORMS);
const bottoms = new Float64Array(MOST_FORMS);
/** Each value divided out, with no sign. */
const sizes = new Float64Array(MOST_FORMS);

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
      const value = workOut(form, numbers);
      if (value === target) found.push({ form, sign: 1 });
      if (value === -target && form.reversible) found.push({ form, sign: -1 });
    }
  }
  return found;
}

/** Every form, or negative of one, that comes to a whole number of 0 or more, with that number. */
export function* wholeForms(numbers: readonly Fraction[]): Generator<SignedForm & { value: number }> {
  for (const forms of formsOver(numbers.length)) {
    for (const form of forms) {
      const value = workOut(form, numbers);
      if (!Number.isInteger(value)) continue;
      if (value >= 0) yield { form, sign: 1, value: Math.abs(value) };
      if (value <= 0 && form.reversible) yield { form, sign: -1, value: Math.abs(value) };
    }
  }
}

/** Keeps the form's value, and gives it divided out. */
function workOut(form: Form, numbers: readonly Fraction[]): number {
  const { id, leftId, operator, rightId } = form;
  if (operator === null) return keepNumber(form, numbers);
  const a = tops[leftId] as number;
  const b = bottoms[leftId] as number;
  const c = tops[rightId] as number;
  const d = bottoms[rightId] as number;
  if (operator === "/") return c === 0 ? keep(id, Number.NaN, Number.NaN) : keep(id, a * d, b * c);
  return keep(id, operator === "*" ? a * c : operator === "+" ? a * d + c * b : a * d - c * b, b * d);
}

function keepNumber({ id, places }: Form, numbers: readonly Fraction[]): number {
  const { numerator, denominator } = numbers[Math.log2(places)] as Fraction;
  return keep(id, Number(numerator), Number(denominator));
}

function keep(id: number, top: number, bottom: number): number {
  const value = top / bottom;
  tops[id] = top;
  bottoms[id] = bottom;
  sizes[id] = Math.abs(value);
  return value;
}

/** Leaves out the forms of the larger side that make the target with none of the smaller. */
function sidesMaking(target: number, { rest, withLast }: Sides): Sides {
  return rest.length > withLast.length
    ? { rest: partners(target, rest, withLast), withLast }
    : { rest, withLast: partners(target, withLast, rest) };
}

/** Those of `many`, whose ids are in a row, that one step could join to one of `few` to make the target, signs apart. */
function partners(target: number, many: readonly Form[], few: readonly Form[]): readonly Form[] {
  // Zero times anything makes zero.
  if (target === 0 && few.some((one) => topOf(one) === 0)) return many;
  const found: Form[] = [];
  const [first, count] = [(many[0] as Form).id, many.length];
  for (const one of few) {
    const a = Math.abs(topOf(one));
    const b = Math.abs(bottomOf(one));
    // What the other side would have to be, for each kind of step.
    const sum = (target * b + a) / b;
    const difference = Math.abs(target * b - a) / b;
    const factor = (target * b) / a;
    const dividend = (target * a) / b;
    const divisor = a / (target * b);
    for (let at = 0; at < count; at++) {
      const size = sizes[first + at];
      if (size === sum || size === difference || size === factor || size === dividend || size === divisor) {
        found.push(many[at] as Form);
      }
    }
  }
  // A single pass finds each once, and in order.
  return few.length === 1 ? found : [...new Set(found)].sort((one, other) => one.id - other.id);
}
