import type { Expression } from "./expression";
import type { Operator } from "./fraction";

export const SYMBOLS: Readonly<Record<Operator, string>> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** With true symbols, and only the brackets that `readEquation` needs to give the very same tree back. */
export function printExpression(expression: Expression): string {
  if (typeof expression === "number") return `${expression}`;
  if ("negated" in expression) {
    const { negated } = expression;
    return `−${bracketIf(typeof negated !== "number", negated)}`;
  }
  const { left, operator, right } = expression;
  const binding = bindingOf(expression);
  // Nobody writes two signs side by side, so a negation on the right is bracketed although it would read back.
  const rightNeedsBrackets = bindingOf(right) <= binding || startsWithMinus(right);
  return bracketIf(bindingOf(left) < binding, left) + spaced(operator) + bracketIf(rightNeedsBrackets, right);
}

/** As `SYMBOLS`, with their spaces. The solver prints thousands, and this is quicker than looking up and joining. */
function spaced(operator: Operator): string {
  if (operator === "+") return " + ";
  if (operator === "-") return " − ";
  return operator === "*" ? " × " : " ÷ ";
}

function bracketIf(needed: boolean, expression: Expression): string {
  return needed ? `(${printExpression(expression)})` : printExpression(expression);
}

/** Higher binds tighter. */
function bindingOf(expression: Expression): number {
  if (typeof expression === "number" || "negated" in expression) return 3;
  return expression.operator === "*" || expression.operator === "/" ? 2 : 1;
}

function startsWithMinus(expression: Expression): boolean {
  return typeof expression !== "number" && ("negated" in expression || startsWithMinus(expression.left));
}
