import type { Expression } from "./expression";
import type { Operator } from "./fraction";
import { type Span, type Token, tokenise } from "./tokens";

export const LONGEST_TEXT = 200;

/** Why a text cannot be read, and where. A span of no length points between two characters. */
export interface ReadProblem extends Span {
  readonly code:
    | "empty"
    | "too-long"
    | "unknown-symbol"
    | "number-expected"
    | "operator-expected"
    | "unclosed-bracket"
    | "unopened-bracket"
    | "extra-equals"
    | "claim-not-a-number";
}

/** `claim` is the number on the other side of an equals sign: what the writer says that it comes to. */
export type Reading =
  | { readonly ok: true; readonly expression: Expression; readonly claim: number | null }
  | { readonly ok: false; readonly problem: ReadProblem };

/** The operators that are worked together, from the loosest to the tightest. */
type Ranks = readonly (readonly Operator[])[];

const ORDERS = {
  usual: [
    ["+", "-"],
    ["*", "/"],
  ],
  "left-to-right": [["+", "-", "*", "/"]],
} as const satisfies Record<string, Ranks>;

class Unreadable extends Error {
  constructor(
    readonly code: ReadProblem["code"],
    readonly span: Span,
  ) {
    super(code);
  }
}

/** Reads what people type. `left-to-right` reads it as a child who ignores the order of operations means it. */
export function readEquation(text: string, order: keyof typeof ORDERS = "usual"): Reading {
  try {
    if (text.length > LONGEST_TEXT) {
      throw new Unreadable("too-long", { at: LONGEST_TEXT, length: text.length - LONGEST_TEXT });
    }
    return { ok: true, ...readSides(tokenise(text), ORDERS[order]) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ok: false, problem: { code: error.code, at: error.span.at, length: error.span.length } };
  }
}

function readSides(tokens: readonly Token[], ranks: Ranks): { expression: Expression; claim: number | null } {
  const unknown = tokens.find((token) => token.kind === "unknown");
  if (unknown) throw new Unreadable("unknown-symbol", unknown);
  const [equals, extra] = tokens.filter((token) => token.kind === "=");
  if (extra) throw new Unreadable("extra-equals", extra);

  const middle = equals ? tokens.indexOf(equals) : tokens.length;
  const [first, second] = [tokens.slice(0, middle), tokens.slice(middle + 1)]
    .filter((side) => side.length > 0)
    .map((side) => readSide(side, ranks));
  if (first === undefined) throw new Unreadable("empty", { at: 0, length: 0 });
  if (second === undefined || !equals) return { expression: first, claim: null };

  const [before, after] = [loneNumber(first), loneNumber(second)];
  if (after !== null) return { expression: first, claim: after };
  if (before !== null) return { expression: second, claim: before };
  throw new Unreadable("claim-not-a-number", equals);
}

function loneNumber(expression: Expression): number | null {
  if (typeof expression === "number") return expression;
  return "negated" in expression && typeof expression.negated === "number" ? 0 - expression.negated : null;
}

function readSide(tokens: readonly Token[], ranks: Ranks): Expression {
  let next = 0;

  /** `2(3 + 1)`, `(1 + 2)(3 + 4)` and `(3 + 1)2` all multiply. `1 5` does not. */
  function multipliesSilently(): boolean {
    const kind = tokens[next]?.kind;
    return kind === "(" || (kind === "number" && tokens[next - 1]?.kind === ")");
  }

  function readRank(rank: number): Expression {
    const operators = ranks[rank];
    if (!operators) return readOperand();
    let left = readRank(rank + 1);
    for (;;) {
      const written = operators.find((operator) => operator === tokens[next]?.kind);
      if (written) next += 1;
      else if (!operators.includes("*") || !multipliesSilently()) return left;
      left = { left, operator: written ?? "*", right: readRank(rank + 1) };
    }
  }

  function readOperand(): Expression {
    const token = tokens[next++];
    if (token?.kind === "number") return token.value;
    if (token?.kind === "-") return { negated: readOperand() };
    if (token?.kind !== "(") throw new Unreadable("number-expected", token ?? endOf(tokens));
    const inside = readRank(0);
    const closing = tokens[next++];
    if (!closing) throw new Unreadable("unclosed-bracket", token);
    if (closing.kind !== ")") throw new Unreadable("operator-expected", closing);
    return inside;
  }

  const expression = readRank(0);
  const leftOver = tokens[next];
  if (leftOver) throw new Unreadable(leftOver.kind === ")" ? "unopened-bracket" : "operator-expected", leftOver);
  return expression;
}

function endOf(tokens: readonly Token[]): Span {
  const last = tokens.at(-1);
  return { at: last ? last.at + last.length : 0, length: 0 };
}
