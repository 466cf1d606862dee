import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Hint, HintStep } from "@/lib/games/adsumudi/hint";

import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Maths, Operand, StepLine, Value } from "./arithmetic";

const WORDS = wordsOf("adsumudiHints");

export function HintWords({ hint, target }: { readonly hint: Hint; readonly target: number }): ReactNode {
  switch (hint.kind) {
    case "undo":
      return WORDS.undo({ target, steps: hint.steps });
    case "feed":
      return WORDS.feed({ target });
    case "work-backwards":
      return WORDS.workBackwards[hint.operator]({ target });
    case "make-ones":
      return WORDS.makeOnes[hint.operator];
    case "last-step":
      return WORDS.lastStep({
        step: (
          <Maths>
            <Value of={hint.left} /> {maths(SYMBOLS[hint.operator])}{" "}
            {hint.right === null ? "?" : <Operand of={hint.right} />} = {maths(target)}
          </Maths>
        ),
      });
    case "part":
      return WORDS.part({ value: <Value of={hint.value} />, steps: <Steps steps={hint.steps} /> });
    case "solution":
      return WORDS.solution({ steps: <Steps steps={hint.steps} /> });
  }
}

/** Stands before a hint, where other things may be said in the same place. */
export function HintBulb(): ReactNode {
  return (
    <Lightbulb aria-label={WORDS.label} role="img" className="me-1 inline size-[1.15em] fill-yellow align-[-0.2em]" />
  );
}

function Steps({ steps }: { readonly steps: readonly HintStep[] }): ReactNode {
  const last = steps.at(-1);
  if (!last) return null;
  const { merge, ...values } = last;
  const step = (
    <Maths>
      <StepLine operator={merge.operator} {...values} />
    </Maths>
  );
  return steps.length === 1 ? step : WORDS.nextStep({ earlier: <Steps steps={steps.slice(0, -1)} />, step });
}
