import type { Operator } from "@/lib/math/fraction";
import { CARD_LIMITS } from "../card";

/** An equation with places for numbers, standing for both itself and its negative. */
export type Form = Place | Joined;

interface Shared {
  /** Its position among all forms. Parts come before what is made of them. */
  readonly id: number;
  /** A bit for each place that it uses. */
  readonly places: number;
  /** With a subtraction in it, its negative can be written too, with no leading minus. */
  readonly reversible: boolean;
}

interface Place extends Shared {
  readonly operator: null;
  readonly left: null;
  readonly right: null;
}

export interface Joined extends Shared {
  readonly operator: Operator;
  readonly left: Form;
  readonly right: Form;
}

export function isSum(form: Form): form is Joined & { operator: "+" | "-" } {
  return form.operator === "+" || form.operator === "-";
}

export function isProduct(form: Form): form is Joined & { operator: "*" | "/" } {
  return form.operator === "*" || form.operator === "/";
}

const forms: Form[] = [];
/** The forms that use exactly each set of places, by its bits. */
const formsOf: Form[][] = [[]];

/** Every form over some of the first `count` places, once each. Listed on first use, and kept. */
export function formsOver(count: number): { readonly forms: readonly Form[]; readonly length: number } {
  if (count > CARD_LIMITS.mostNumbers) throw new RangeError(`A card has at most ${CARD_LIMITS.mostNumbers} numbers.`);
  const everyPlace = 2 ** count - 1;
  while (formsOf.length <= everyPlace) formsOf.push(listForms(formsOf.length));
  return { forms, length: (formsOf[everyPlace]?.at(-1)?.id ?? -1) + 1 };
}

/**
 * A sum is one term and the rest; a product is one factor and the rest. Taking that one to be whichever holds
 * the last place gives each form exactly one way to be built.
 */
function listForms(places: number): Form[] {
  const firstId = forms.length;
  const lastPlace = 2 ** (31 - Math.clz32(places));

  function join(lefts: readonly Form[], operator: Operator, rights: readonly Form[]): void {
    for (const left of lefts) {
      for (const right of rights) {
        const reversible = operator === "-" || left.reversible || right.reversible;
        forms.push({ id: forms.length, places, reversible, operator, left, right });
      }
    }
  }

  if (places === lastPlace) {
    forms.push({ id: firstId, places, reversible: false, operator: null, left: null, right: null });
  }
  const others = places - lastPlace;
  for (let restPlaces = others; restPlaces > 0; restPlaces = (restPlaces - 1) & others) {
    const rest = formsOf[restPlaces] ?? [];
    const withLast = formsOf[places - restPlaces] ?? [];
    const terms = withLast.filter((form) => !isSum(form));
    const factors = withLast.filter((form) => !isProduct(form));
    join(rest, "+", terms);
    join(rest, "-", terms);
    join(rest, "*", factors);
    join(rest, "/", factors);
    // If the rest had a divisor of its own, this would repeat one of the "*" forms: c ÷ (a ÷ b) is b ÷ a × c.
    join(factors, "/", rest.filter(hasNoDivisor));
  }
  return forms.slice(firstId);
}

function hasNoDivisor(form: Form): boolean {
  return !isProduct(form) || (form.operator === "*" && hasNoDivisor(form.left));
}
