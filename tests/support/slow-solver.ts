// The obvious way to solve a card, sharing nothing with the solver but fractions: build every tree, and tell
// equations apart by putting arbitrary values in the place of the numbers.
import { evaluate, numbersIn, substitute } from "@/lib/math/expression";
import { calculate, equal, OPERATORS, printFraction, whole } from "@/lib/math/fraction";

/** Every tree over any of the numbers that does not divide by zero. */
export function everyTree(numbers) {
  const trees = [[]];
  for (let set = 1; set < 2 ** numbers.length; set++) {
    const only = numbers[Math.log2(set)];
    trees[set] = only === undefined ? [] : [{ expression: only, value: whole(only), size: 1, plain: true }];
    for (let part = 1; part < set; part++) {
      if ((part & set) !== part) continue;
      for (const left of trees[part]) {
        for (const right of trees[set - part]) {
          for (const operator of OPERATORS) {
            const value = calculate(left.value, operator, right.value);
            if (!value) continue;
            trees[set].push({
              expression: { left: left.expression, operator, right: right.expression },
              value,
              size: left.size + right.size,
              plain: left.plain && right.plain && value.denominator === 1n && value.numerator >= 0n,
            });
          }
        }
      }
    }
  }
  return trees.flat();
}

const ARBITRARY = [1000003, 7368787, 2750159, 15485863, 4256233];

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** The numbers used, and the least of the values that it takes as equal numbers swap their arbitrary ones. */
export function algebraOf(expression) {
  const written = numbersIn(expression);
  const sorted = written.toSorted((a, b) => a - b);
  const values = orders([...sorted.keys()])
    .filter((order) => order.every((place, at) => sorted[place] === written[at]))
    .map((order) => printFraction(evaluate(substitute(expression, () => ARBITRARY[order.shift()]))));
  return `${sorted}: ${values.sort()[0]}`;
}

/** Each different equation that makes the target, and whether some tree of it is plain. */
export function slowSolve({ numbers, target }) {
  const plainByAlgebra = new Map();
  const seen = new Set();
  for (const { expression, value, size, plain } of everyTree(numbers)) {
    if (size < 2 || !equal(value, whole(target)) || seen.size === seen.add(JSON.stringify(expression)).size) continue;
    const algebra = algebraOf(expression);
    plainByAlgebra.set(algebra, plain || plainByAlgebra.get(algebra) === true);
  }
  return plainByAlgebra;
}
