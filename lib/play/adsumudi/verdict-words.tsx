import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Fault } from "@/lib/games/adsumudi/check";
import type { Operator } from "@/lib/math/fraction";
import { printExpression, SYMBOLS } from "@/lib/math/print";
import { LONGEST_TEXT, type ReadProblem } from "@/lib/math/read";
import { listed } from "@/lib/platform/language/lists";
import { Equation } from "@/lib/ui/equation";
import { Maths, Value } from "./arithmetic";
import { counted } from "./level-words";

const PROBLEMS: Readonly<Record<ReadProblem["code"], string>> = {
  empty: "Type an answer first.",
  "too-long": `That is too long. An answer has at most ${LONGEST_TEXT} characters.`,
  "unknown-symbol": "Use only whole numbers, + − × ÷ and brackets.",
  "number-expected": "A number is missing here.",
  "operator-expected": "A sign (+ − × or ÷) is missing before this.",
  "unclosed-bracket": "This bracket is never closed.",
  "unopened-bracket": "This bracket was never opened.",
  "step-unused": "No later step uses this result. Join your steps into one answer.",
  "claim-not-a-number": "One side of the = sign should be just a number.",
};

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
          {PROBLEMS[fault.problem.code]} <Pointer text={text} problem={fault.problem} />
        </>
      );
    case "not-on-card":
      return `${Number.isSafeInteger(fault.number) ? fault.number : "That long number"} is not one of this card's numbers.`;
    case "number-reused": {
      const times = card.numbers.filter((number) => number === fault.number).length;
      return `You can use ${fault.number} only ${times === 1 ? "once" : counted(times, "time")} on this card.`;
    }
    case "divide-by-zero":
      return "Nothing can be divided by 0. Try another way.";
    case "wrong-value":
      return <WrongValue fault={fault} target={card.target} />;
    case "too-few-numbers":
      return `That's ${card.target}! Now use ${counted(fault.needed - fault.size, "more number")}.`;
  }
}

/** For a right answer that uses some other operation than these. */
export function notOnOfferWords(operators: readonly Operator[]): string {
  const signs = listed(operators.map((operator) => SYMBOLS[operator]));
  return `That works! Now find a way with only ${signs}.`;
}

interface WrongValueProps {
  readonly fault: Extract<Fault, { reason: "wrong-value" }>;
  readonly target: number;
}

function WrongValue({ fault: { value, bracketed, wrongStep }, target }: WrongValueProps): ReactNode {
  if (wrongStep) {
    return (
      <>
        Check this step: <Maths>{printExpression(wrongStep.step)}</Maths> makes{" "}
        <Maths>
          <Value of={wrongStep.value} />
        </Maths>
        , not {printExpression(wrongStep.said)}.
      </>
    );
  }
  if (value === `${target}`) return `That does make ${target}. Check the number by your = sign.`;
  const made = (
    <Maths>
      <Value of={value} />
    </Maths>
  );
  if (bracketed === null)
    return (
      <>
        That makes {made}. The monster wants {target}.
      </>
    );
  return (
    <>
      Nearly! × and ÷ go first, so that makes {made}. Brackets fix it:{" "}
      <Maths>
        <Equation>{printExpression(bracketed)}</Equation>
      </Maths>
    </>
  );
}

function Pointer({ text, problem }: { readonly text: string; readonly problem: ReadProblem }): ReactNode {
  if (problem.code === "empty" || problem.code === "too-long") return null;
  const end = problem.at + problem.length;
  return (
    <span className="block break-words font-display font-medium text-[1.2em] text-ink">
      {text.slice(0, problem.at)}
      <mark className="chosen rounded px-1 underline decoration-wavy">{text.slice(problem.at, end) || "?"}</mark>
      {text.slice(end)}
    </span>
  );
}
