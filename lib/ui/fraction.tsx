import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("ui");

interface FractionProps {
  /** Carries the sign. */
  readonly numerator: number | bigint;
  /** Positive. With 1, or none, the number is written whole. */
  readonly denominator?: number | bigint;
}

/** A number as a child writes it: a true minus sign, and fractions stacked. It is read out as "3 over 4". */
export function Fraction({ numerator, denominator = 1 }: FractionProps): ReactNode {
  const negative = numerator < 0;
  const top = String(negative ? -numerator : numerator);
  if (String(denominator) === "1") return maths(negative ? `−${top}` : top);
  return (
    <span
      role="img"
      dir="ltr"
      aria-label={WORDS[negative ? "negativeFraction" : "fraction"]({ top, bottom: String(denominator) })}
      className="inline-flex items-center gap-[0.08em] align-middle"
    >
      {negative && "−"}
      <span className="inline-flex flex-col text-center text-[0.7em] leading-[1.1]">
        <span className="border-current border-b-[max(1.5px,0.09em)] px-[0.12em]">{maths(top)}</span>
        <span className="px-[0.12em]">{maths(denominator)}</span>
      </span>
    </span>
  );
}
