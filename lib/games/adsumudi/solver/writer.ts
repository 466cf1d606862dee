import type { Expression } from "@/lib/math/expression";
import { type Form, isProduct, isSum } from "./forms";
import { bottomOf, topOf } from "./values";
import { dividesExactly, operate, type Working } from "./working";

/** A term of a sum or a factor of a product, written as itself (sign 1) or as its negative. */
interface Part {
  readonly form: Form;
  /** Whether the form takes it away, or divides by it. */
  readonly inverse: boolean;
  readonly sign: number;
  readonly working: Working;
}

/**
 * Writes forms as a person would: every bracket the way round that keeps it positive, adding before taking away,
 * and dividing as soon as it goes exactly. If any writing of a form has only whole steps of 0 or more, this one has.
 */
export class Writer {
  /** By the form's id and sign. The same few parts turn up in many solutions. */
  private readonly written = new Map<number, Working>();

  /** `leaves` is what to write in each place. The values are those of the last search. */
  constructor(private readonly leaves: readonly Expression[]) {}

  /** The form (sign 1) or, if it is reversible, its negative (sign −1). */
  write(form: Form, sign: number): Working {
    if (isSum(form)) return this.writeSum(this.gather(form, isSum, false, []), sign);
    if (isProduct(form)) return this.writeProduct(this.gather(form, isProduct, false, []), sign);
    const expression = this.leaves[31 - Math.clz32(form.places)] as Expression;
    return { expression, top: topOf(form), bottom: bottomOf(form), effort: 0 };
  }

  private writeSum(terms: readonly Part[], sign: number): Working {
    const added: Working[] = [];
    const taken: Working[] = [];
    for (const term of terms) insertBySize(term.inverse === (term.sign === sign) ? taken : added, term.working);
    let sum = added.shift();
    if (!sum) return this.easiestReversal(terms, (changed) => this.writeSum(changed, sign));
    for (const term of added) sum = operate(sum, "+", term);
    for (const term of taken) sum = operate(sum, "-", term);
    return sum;
  }

  private writeProduct(factors: readonly Part[], sign: number): Working {
    const multipliers: Working[] = [];
    const divisors: Working[] = [];
    let writtenSign = 1;
    for (const factor of factors) {
      insertBySize(factor.inverse ? divisors : multipliers, factor.working);
      writtenSign *= factor.sign;
    }
    if (writtenSign !== sign) return this.easiestReversal(factors, (changed) => this.writeProduct(changed, sign));
    return multiplyOut(multipliers, divisors);
  }

  /** For when one part has to be the other way round. A part worth zero can often be, and stay plain. */
  private easiestReversal(parts: readonly Part[], write: (parts: readonly Part[]) => Working): Working {
    return parts
      .filter((part) => part.form.reversible)
      .map((part) =>
        write(parts.map((other) => (other === part ? this.part(part.form, part.inverse, -part.sign) : other))),
      )
      .reduce((easiest, working) => (working.effort < easiest.effort ? working : easiest));
  }

  private gather(form: Form, continues: (form: Form) => boolean, inverse: boolean, parts: Part[]): Part[] {
    if (form.operator === null || !continues(form)) {
      parts.push(this.easiestPart(form, inverse));
      return parts;
    }
    this.gather(form.left, continues, inverse, parts);
    return this.gather(form.right, continues, inverse !== (form.operator === "-" || form.operator === "/"), parts);
  }

  private easiestPart(form: Form, inverse: boolean): Part {
    if (!form.reversible) return this.part(form, inverse, 1);
    const sign = Math.sign(topOf(form) * bottomOf(form));
    if (sign !== 0) return this.part(form, inverse, sign);
    const [asIs, reversed] = [this.part(form, inverse, 1), this.part(form, inverse, -1)];
    return reversed.working.effort < asIs.working.effort ? reversed : asIs;
  }

  private part(form: Form, inverse: boolean, sign: number): Part {
    const key = sign > 0 ? form.id : ~form.id;
    let working = this.written.get(key);
    if (!working) {
      working = this.write(form, sign);
      this.written.set(key, working);
    }
    return { form, inverse, sign, working };
  }
}

/** Keeps the numbers small: 18 ÷ 6 × 14, not 18 × 14 ÷ 6. There is always a multiplier to start from. */
function multiplyOut(multipliers: Working[], divisors: Working[]): Working {
  const start = multipliers.findIndex((multiplier) => divisors.some((divisor) => dividesExactly(multiplier, divisor)));
  let product = takeOut(multipliers, Math.max(start, 0));
  while (multipliers.length + divisors.length > 0) {
    const exact = divisors.findIndex((divisor) => dividesExactly(product, divisor));
    product =
      exact < 0 && multipliers.length > 0
        ? operate(product, "*", takeOut(multipliers, 0))
        : operate(product, "/", takeOut(divisors, Math.max(exact, 0)));
  }
  return product;
}

function takeOut(workings: Working[], index: number): Working {
  const working = workings[index] as Working;
  for (let at = index + 1; at < workings.length; at++) workings[at - 1] = workings[at] as Working;
  workings.pop();
  return working;
}

/** Largest first. The order is only for looks, so rounding in the comparison does no harm. */
function insertBySize(workings: Working[], working: Working): void {
  let at = workings.length;
  for (; at > 0; at--) {
    const before = workings[at - 1] as Working;
    if (before.top * working.bottom >= working.top * before.bottom) break;
    workings[at] = before;
  }
  workings[at] = working;
}
