import type { ReactNode } from "react";
import type { Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";

const WORDS = wordsOf("adsumudiKeys");

interface OperatorRowProps {
  readonly operators: readonly Operator[];
  readonly chosen: Operator | null;
  readonly onTap: (operator: Operator) => void;
}

export function OperatorRow({ operators, chosen, onTap }: OperatorRowProps): ReactNode {
  return (
    <div dir="ltr" className="flex min-h-0 flex-1 cramped:flex-nowrap gap-2 tablet:gap-3">
      {operators.map((operator) => (
        <Button
          key={operator}
          size="small"
          data-operator={operator}
          aria-label={WORDS.operators[operator]}
          aria-pressed={operator === chosen}
          onClick={() => onTap(operator)}
          className="flex-1 rounded-2xl!"
        >
          <span className="text-4xl leading-none roomy:text-6xl">{maths(SYMBOLS[operator])}</span>
        </Button>
      ))}
    </div>
  );
}
