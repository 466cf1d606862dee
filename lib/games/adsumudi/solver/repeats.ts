/**
 * Equal numbers cause repeats: two forms are one equation if swapping equal numbers turns one into the other. A form is
 * known here by its value over stand-ins, so a swap needs no algebra, and a repeat is never written out.
 */
import type { Form } from "./forms";
import type { SignedForm } from "./values";

/** One for each place. A test tries every equation over them, in every order: each has one fingerprint, of its own. */
const STAND_INS = [0.3715, 0.92203, 1.60828, 2.04894, 2.94446];

/** The first of each equation, for a card with these numbers. */
export function withoutRepeats(found: readonly SignedForm[], numbers: readonly number[]): readonly SignedForm[] {
  if (new Set(numbers).size === numbers.length) return found;
  const orders = swapsOf(numbers);
  const seen = new Set<number>();
  return found.filter((one) => {
    if (seen.has(fingerprint(one, STAND_INS))) return false;
    for (const order of orders) seen.add(fingerprint(one, order));
    return true;
  });
}

/** The stand-ins, in every order that swapping equal numbers can give them. */
export function swapsOf(numbers: readonly number[]): number[][] {
  let orders: number[][] = [[]];
  for (const number of numbers) {
    const equals = STAND_INS.filter((_, place) => numbers[place] === number);
    const longer: number[][] = [];
    for (const order of orders) {
      for (const one of equals) if (!order.includes(one)) longer.push([...order, one]);
    }
    orders = longer;
  }
  return orders;
}

/** Rounded, so that the order of the steps makes no difference. */
export function fingerprint({ form, sign }: SignedForm, standIns: readonly number[]): number {
  return Math.fround(sign * valueOver(form, standIns));
}

function valueOver(form: Form, standIns: readonly number[]): number {
  if (form.operator === null) return standIns[31 - Math.clz32(form.places)] as number;
  const left = valueOver(form.left, standIns);
  const right = valueOver(form.right, standIns);
  if (form.operator === "+") return left + right;
  if (form.operator === "-") return left - right;
  return form.operator === "*" ? left * right : left / right;
}
