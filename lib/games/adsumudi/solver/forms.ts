import type { Operator } from "@/lib/math/fraction";
import { CARD_LIMITS } from "../card";

/** An equation with places for numbers, standing for both itself and its negative. */
export type Form = Place | Joined;

interface Shared {
  /** Where its value is kept. */
  readonly id: number;
  /** A bit for each place that it uses. */
  readonly places: number;
  readonly size: number;
  /** With a subtraction in it, its negative can be written too, with no leading minus. */
  readonly reversible: boolean;
  /** Copies, so that working a form out need not visit its sides. A place has none, and gives −1. */
  readonly leftId: number;
  readonly rightId: number;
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

/** What can stand on each side of a last step. `withLast` holds the last place that either side uses. */
export interface Sides {
  readonly rest: readonly Form[];
  readonly withLast: readonly Form[];
}

const EVERY_PLACE = 2 ** CARD_LIMITS.mostNumbers - 1;

/** The forms that use exactly each set of places, by its bits. */
const listed: Form[][] = [[]];
let nextId = 0;

/**
 * Every form over some of the first `count` places, once each, in batches. Parts come before what is made of them.
 * Those that use all five are made afresh, of the sides that `narrow` leaves, and their ids hold for one batch only.
 */
export function* formsOver(count: number, narrow = (all: Sides): Sides => all): Generator<readonly Form[]> {
  if (count > CARD_LIMITS.mostNumbers) throw new RangeError(`A card has at most ${CARD_LIMITS.mostNumbers} numbers.`);
  for (let places = 1; places < 2 ** count; places++) {
    if (places < EVERY_PLACE) yield formsUsing(places);
    else for (const sides of splitsOf(places)) yield join(narrow(sides));
  }
}

/** Lists the forms now, so that the first hint need not. */
export function listAhead(): void {
  formsUsing(EVERY_PLACE - 1);
}

/** Listed on first use, and kept. */
function formsUsing(places: number): readonly Form[] {
  while (listed.length <= places) listed.push(listForms(listed.length));
  return listed[places] ?? [];
}

function listForms(places: number): Form[] {
  const forms: Form[] = [];
  for (const sides of splitsOf(places)) join(sides, forms);
  if (forms.length === 0) {
    forms.push({
      id: nextId,
      places,
      size: 1,
      reversible: false,
      operator: null,
      left: null,
      right: null,
      leftId: -1,
      rightId: -1,
    });
  }
  nextId += forms.length;
  return forms;
}

/** Each way to share some places between two sides. */
function splitsOf(places: number): Sides[] {
  const splits: Sides[] = [];
  const others = places - 2 ** (31 - Math.clz32(places));
  for (let rest = others; rest > 0; rest = (rest - 1) & others) {
    splits.push({ rest: formsUsing(rest), withLast: formsUsing(places - rest) });
  }
  return splits;
}

/**
 * Adds to `forms` all that one step makes of these sides, with ids that no listed form has.
 *
 * A sum is one term and the rest; a product is one factor and the rest. Taking that one to be whichever holds
 * the last place gives each form exactly one way to be built.
 */
function join({ rest, withLast }: Sides, forms: Form[] = []): Form[] {
  function pair(lefts: readonly Form[], operator: Operator, rights: readonly Form[]): void {
    for (const left of lefts) {
      for (const right of rights) {
        const places = left.places | right.places;
        const size = left.size + right.size;
        const reversible = operator === "-" || left.reversible || right.reversible;
        const id = nextId + forms.length;
        forms.push({ id, places, size, reversible, operator, left, right, leftId: left.id, rightId: right.id });
      }
    }
  }

  const terms = withLast.filter((form) => !isSum(form));
  const factors = withLast.filter((form) => !isProduct(form));
  pair(rest, "+", terms);
  pair(rest, "-", terms);
  pair(rest, "*", factors);
  pair(rest, "/", factors);
  // If the rest had a divisor of its own, this would repeat one of the "*" forms: c ÷ (a ÷ b) is b ÷ a × c.
  pair(factors, "/", rest.filter(hasNoDivisor));
  return forms;
}

function hasNoDivisor(form: Form): boolean {
  return !isProduct(form) || (form.operator === "*" && hasNoDivisor(form.left));
}
