import type { Expression } from "./expression";

/**
 * An expression as a shape and the sign in front of it, so that `b − a` is minus `a − b`. The sign is 0 when
 * swapping equal numbers turns the expression into its own negative, as in `2 − 2`: then it makes no difference.
 */
interface Signed {
  readonly shape: string;
  readonly sign: number;
}

/**
 * Equal for two expressions exactly when they are the same equation: they use the same numbers and are equal
 * as algebra, each number being a variable of its own, and equal numbers being free to swap.
 *
 * Since no variable stands twice, nothing can be expanded or cancelled. What is left is the order of terms and
 * factors, and where the minus signs go.
 */
export function equationKey(expression: Expression): string {
  const { shape, sign } = normalise(expression);
  return mark(sign) + shape;
}

export function sameEquation(a: Expression, b: Expression): boolean {
  return equationKey(a) === equationKey(b);
}

function normalise(expression: Expression): Signed {
  if (typeof expression === "number") return { shape: `${expression}`, sign: 1 };
  if ("negated" in expression) {
    const { shape, sign } = normalise(expression.negated);
    return { shape, sign: -sign };
  }
  if (expression.operator === "+" || expression.operator === "-") {
    const terms = gatherTerms(expression, 1, []);
    const asIs = sumShape(terms, 1);
    const opposite = sumShape(terms, -1);
    if (asIs === opposite) return { shape: asIs, sign: 0 };
    return asIs < opposite ? { shape: asIs, sign: 1 } : { shape: opposite, sign: -1 };
  }
  const factors: string[] = [];
  const sign = gatherFactors(expression, false, factors);
  return { shape: `[${factors.sort().join("")}]`, sign };
}

function gatherTerms(expression: Expression, sign: number, terms: Signed[]): Signed[] {
  if (typeof expression !== "number") {
    if ("negated" in expression) return gatherTerms(expression.negated, -sign, terms);
    if (expression.operator === "+" || expression.operator === "-") {
      gatherTerms(expression.left, sign, terms);
      return gatherTerms(expression.right, expression.operator === "-" ? -sign : sign, terms);
    }
  }
  const term = normalise(expression);
  terms.push({ shape: term.shape, sign: sign * term.sign });
  return terms;
}

/** Adds the shape of each factor to `factors`, and gives the sign of their product. */
function gatherFactors(expression: Expression, divides: boolean, factors: string[]): number {
  if (typeof expression !== "number") {
    if ("negated" in expression) return -gatherFactors(expression.negated, divides, factors);
    if (expression.operator === "*" || expression.operator === "/") {
      const leftSign = gatherFactors(expression.left, divides, factors);
      return leftSign * gatherFactors(expression.right, divides !== (expression.operator === "/"), factors);
    }
  }
  const { shape, sign } = normalise(expression);
  factors.push((divides ? "/" : "*") + shape);
  return sign;
}

function sumShape(terms: readonly Signed[], sign: number): string {
  const marked = terms.map((term) => mark(sign * term.sign) + term.shape);
  return `(${marked.sort().join("")})`;
}

function mark(sign: number): string {
  if (sign === 0) return "~";
  return sign > 0 ? "+" : "-";
}
