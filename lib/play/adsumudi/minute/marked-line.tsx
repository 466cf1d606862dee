import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Mark } from "@/lib/games/adsumudi/minute/sheet";
import { printExpression } from "@/lib/math/print";
import { readEquation } from "@/lib/math/read";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { Equation } from "@/lib/ui/equation";
import { FaultWords } from "../verdict-words";

const WORDS = wordsOf("minuteSheet");

interface MarkedLineProps {
  readonly card: Card;
  readonly text: string;
  readonly mark: Mark | null;
  /** Said under a right answer. */
  readonly note?: string;
}

/** One answer, with what it scores or why it does not. */
export function MarkedLine({ card, text, mark, note }: MarkedLineProps): ReactNode {
  const scoresNothing = mark !== null && mark.kind !== "right";
  return (
    <span className="flex min-w-0 flex-1 items-center justify-between gap-2 leading-tight">
      <span className="min-w-0 break-words">
        <span className={classNames("font-display font-semibold", scoresNothing && "text-soft")}>
          <Equation>{tidied(text)}</Equation>
        </span>{" "}
        <span className="block text-[max(0.75rem,0.55em)] text-soft">
          {mark?.kind === "wrong" && <FaultWords fault={mark.fault} card={card} />}
          {mark?.kind === "repeat" && WORDS.repeat({ first: mark.first })}
          {mark?.kind === "right" && note}
        </span>
      </span>{" "}
      {mark?.kind === "right" && <b className="font-display font-semibold text-good">{maths(`+${mark.size}`)}</b>}
    </span>
  );
}

/** As one equation, with true symbols. Working with a wrong step stays as it was written, so that the step can be found. */
export function tidied(text: string): string {
  const reading = readEquation(text);
  if (!reading.ok || reading.wrongStep) return text;
  return `${printExpression(reading.expression)}${reading.claim === null ? "" : ` = ${reading.claim}`}`;
}
