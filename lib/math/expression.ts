import { calculate, type Fraction, negate, type Operator, whole } from "./fraction";

/** Arithmetic on whole numbers of 0 or more, as plain JSON. Brackets are the shape of the tree. */
export type Expression = number | Operation | Negation;

export interface Operation {
  readonly left: Expression;
  readonly operator: Operator;
  readonly right: Expression;
}

export interface Negation {
  readonly negated: Expression;
}

/** One operation of an expression, with the values that go in and come out. */
export interface Step {
  readonly left: Fraction;
  readonly operator: Operator;
  readonly right: Fraction;
  readonly result: Fraction;
}

/** Null when it divides by zero anywhere. */
export function evaluate(expression: Expression): Fraction | null {
  return work(expression, []);
}

/** The working, in the order that it is done. It stops short where it would divide by zero. */
export function stepsOf(expression: Expression): Step[] {
  const steps: Step[] = [];
  work(expression, steps);
  return steps;
}

/** From left to right, with repeats. */
export function numbersIn(expression: Expression): number[] {
  if (typeof expression === "number") return [expression];
  if ("negated" in expression) return numbersIn(expression.negated);
  return [...numbersIn(expression.left), ...numbersIn(expression.right)];
}

/** The same shape, with something else in the place of each number. */
export function substitute(expression: Expression, replace: (number: number) => Expression): Expression {
  if (typeof expression === "number") return replace(expression);
  if ("negated" in expression) return { negated: substitute(expression.negated, replace) };
  const { left, operator, right } = expression;
  return { left: substitute(left, replace), operator, right: substitute(right, replace) };
}

function work(expression: Expression, steps: Step[]): Fraction | null {
  if (typeof expression === "number") return whole(expression);
  if ("negated" in expression) {
    const value = work(expression.negated, steps);
    return value && negate(value);
  }
  const left = work(expression.left, steps);
  const right = left && work(expression.right, steps);
  if (!left || !right) return null;
  const result = calculate(left, expression.operator, right);
  if (result) steps.push({ left, operator: expression.operator, right, result });
  return result;
}
