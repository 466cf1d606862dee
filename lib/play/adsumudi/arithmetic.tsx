import type { ReactNode } from "react";
import type { StepSum } from "@/lib/games/adsumudi/solo/retry";
import { type Fraction as Exact, type Operator, readFraction } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { Fraction } from "@/lib/ui/fraction";

/** A value, or a value as `printFraction` prints it. */
type Amount = Exact | string;

function exact(value: Amount): Exact | null {
  return typeof value === "string" ? readFraction(value) : value;
}

export function Value({ of }: { readonly of: Amount }): ReactNode {
  const value = exact(of);
  return value && <Fraction {...value} />;
}

/** After an operation's sign a negative number is bracketed, so that two signs never meet. */
export function Operand({ of }: { readonly of: Amount }): ReactNode {
  const value = <Value of={of} />;
  return (exact(of)?.numerator ?? 0) < 0 ? <>({value})</> : value;
}

interface StepLineProps {
  readonly left: Amount;
  readonly operator: Operator;
  readonly right: Amount;
  readonly result: Amount;
}

/** One line of working, which is never broken across lines. Without `bdo`, Arabic-Indic numbers would swap places. */
export function StepLine({ left, operator, right, result }: StepLineProps): ReactNode {
  return (
    <bdo dir="ltr" className="whitespace-nowrap font-display font-semibold">
      <Value of={left} /> {maths(SYMBOLS[operator])} <Operand of={right} /> ={" "}
      <span className="text-accent">
        <Value of={result} />
      </span>
    </bdo>
  );
}

/** A step's question, for a blank in a message. Its numbers may be negative, or fractions. */
export function printStepSum({ left, operator, right }: StepSum): string {
  return `${left} ${SYMBOLS[operator]} ${right}`.replaceAll("-", "−");
}

/** Arithmetic in the middle of a sentence. Among words that run right to left, half a sum on each line is misread. */
export function Maths({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <b className="font-display font-semibold text-[1.1em] text-ink leading-none rtl:inline-block">
      <bdo dir="ltr">{children}</bdo>
    </b>
  );
}
