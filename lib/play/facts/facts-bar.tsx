import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { FactCounts } from "./chart-knowledge";

const WORDS = wordsOf("facts");

/** Nothing is known on a first day, so until something is, it says what has been met. */
export function factsHeadline({ met, known }: FactCounts): string {
  if (known > 0) return WORDS.known({ count: known });
  return met > 0 ? WORDS.met({ count: met }) : WORDS.none;
}

/** Solid for what is known, and pale for what is on the way. The words beside it say as much. */
export function FactsBar({ all, met, known }: FactCounts): ReactNode {
  return (
    <span aria-hidden className="flex h-2.5 overflow-hidden rounded-full bg-ink/8">
      <span className="bg-good" style={{ width: `${(100 * known) / all}%` }} />
      <span className="bg-good/35" style={{ width: `${(100 * (met - known)) / all}%` }} />
    </span>
  );
}
