import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Fault } from "@/lib/games/adsumudi/check";
import type { Operator } from "@/lib/math/fraction";
import { printExpression, SYMBOLS } from "@/lib/math/print";
import { LONGEST_TEXT, type ReadProblem } from "@/lib/math/read";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Equation } from "@/lib/ui/equation";
import { Maths, Value } from "./arithmetic";

const WORDS = wordsOf("adsumudiFaults");

interface FaultWordsProps {
  readonly fault: Fault;
  readonly card: Card;
  /** What was typed, to point at what could not be read. */
  readonly text?: string;
}

/** One kind sentence that teaches: what the answer came to, or which rule stopped it. */
export function FaultWords({ fault, card, text = "" }: FaultWordsProps): ReactNode {
  switch (fault.reason) {
    case "unreadable":
      return (
        <>
          {fault.problem.code === "too-long"
            ? WORDS.tooLong({ most: LONGEST_TEXT })
            : WORDS.unreadable[fault.problem.code]}{" "}
          <Pointer text={text} problem={fault.problem} />
        </>
      );
    case "not-on-card":
      return Number.isSafeInteger(fault.number) ? WORDS.notOnCard({ number: fault.number }) : WORDS.longNotOnCard;
    case "number-reused": {
      const times = card.numbers.filter((number) => number === fault.number).length;
      return WORDS.reused({ number: fault.number, times });
    }
    case "divide-by-zero":
      return WORDS.divideByZero;
    case "wrong-value":
      return <WrongValue fault={fault} target={card.target} />;
    case "too-few-numbers":
      return WORDS.tooFew({ target: card.target, count: fault.needed - fault.size });
  }
}

/** For a right answer that uses some other operation than these. */
export function notOnOfferWords(operators: readonly Operator[]): string {
  const signs = listed(operators.map((operator) => SYMBOLS[operator]));
  return WORDS.notOnOffer({ signs });
}

interface WrongValueProps {
  readonly fault: Extract<Fault, { reason: "wrong-value" }>;
  readonly target: number;
}

function WrongValue({ fault: { value, bracketed, wrongStep }, target }: WrongValueProps): ReactNode {
  if (wrongStep) {
    return WORDS.wrongStep({
      step: <Maths>{maths(printExpression(wrongStep.step))}</Maths>,
      value: (
        <Maths>
          <Value of={wrongStep.value} />
        </Maths>
      ),
      said: printExpression(wrongStep.said),
    });
  }
  if (value === `${target}`) return WORDS.wrongClaim({ target });
  const made = (
    <Maths>
      <Value of={value} />
    </Maths>
  );
  if (bracketed === null) return WORDS.wrongValue({ value: made, target });
  return WORDS.needsBrackets({
    value: made,
    fixed: (
      <Maths>
        <Equation>{printExpression(bracketed)}</Equation>
      </Maths>
    ),
  });
}

function Pointer({ text, problem }: { readonly text: string; readonly problem: ReadProblem }): ReactNode {
  if (problem.code === "empty" || problem.code === "too-long") return null;
  const end = problem.at + problem.length;
  return (
    <span className="block break-words font-display font-semibold text-[1.2em] text-ink">
      <bdo dir="ltr">
        {text.slice(0, problem.at)}
        <mark className="chosen rounded px-1 underline decoration-wavy">{text.slice(problem.at, end) || "?"}</mark>
        {text.slice(end)}
      </bdo>
    </span>
  );
}
