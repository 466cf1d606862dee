import type { ReactNode } from "react";
import type { Layout } from "@/lib/games/adsumudi/tiles";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Fraction } from "@/lib/ui/fraction";
import { Operand, StepLine, Value } from "../arithmetic";
import type { Choice } from "./use-choosing";

const WORDS = wordsOf("adsumudiBoard");

/** The steps so far, and the one that is being tapped out. A small phone has room for the last two. */
export function Working({ layout, choice }: { readonly layout: Layout; readonly choice: Choice }): ReactNode {
  if (layout.steps.length === 0 && choice.stage === "none") return null;
  return (
    <ol
      aria-label={WORDS.working}
      className="flex flex-wrap items-center gap-x-5 font-display font-semibold text-lg leading-snug tablet:text-2xl tight:gap-x-3 tight:text-base tight:*:nth-last-[n+3]:sr-only roomy:flex-col roomy:items-start roomy:gap-y-2 roomy:text-[length:min(2.25rem,4.6dvh)] roomy:in-data-between-pads:flex-row roomy:in-data-between-pads:gap-y-0 roomy:in-data-between-pads:text-2xl"
    >
      {layout.steps.map((step, index) => (
        <li key={index} className="text-soft">
          <StepLine {...step} />
        </li>
      ))}
      {choice.stage !== "none" && (
        <li className="whitespace-nowrap">
          <Unfinished layout={layout} choice={choice} />
        </li>
      )}
    </ol>
  );
}

interface UnfinishedProps {
  readonly layout: Layout;
  readonly choice: Exclude<Choice, { stage: "none" }>;
}

function Unfinished({ layout: { tiles }, choice }: UnfinishedProps): ReactNode {
  const left = tiles[choice.left];
  const right = choice.stage === "result" && tiles[choice.right];
  return (
    <bdo dir="ltr">
      {left && <Value of={left.value} />} {choice.stage !== "left" && `${maths(SYMBOLS[choice.operator])} `}
      {right && (
        <>
          <Operand of={right.value} /> ={" "}
        </>
      )}
      <output
        aria-label={WORDS.result}
        className="inline-block min-h-[1.3em] min-w-[1.6em] rounded-lg border-2 border-soft/50 border-dashed px-1 text-center align-middle text-accent leading-[1.15]"
      >
        {choice.stage === "result" && <Entered text={choice.entered} />}
      </output>
    </bdo>
  );
}

/** As it was entered, not in lowest terms. A fraction stacks as soon as it has both its parts. */
function Entered({ text }: { readonly text: string }): ReactNode {
  const [numerator, denominator] = text.split("/");
  if (!numerator || !denominator || Number(denominator) === 1) return maths(text.replace("-", "−"));
  return <Fraction numerator={BigInt(numerator)} denominator={BigInt(denominator)} />;
}
