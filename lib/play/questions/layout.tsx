/** What a run of sums and a check have in common on the screen. */

import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("questions");

/** No answer here is nearly so long, and more would not fit. */
export const LONGEST_ANSWER = 5;

/** The question over the number pad or, on a wide screen, beside it. */
export const QUESTION_LAYOUT =
  "mx-auto grid min-h-0 w-full max-w-6xl flex-1 grid-cols-[100%] grid-rows-[minmax(0,1fr)_auto] gap-x-6 gap-y-3 short:gap-x-3 wide:grid-cols-[minmax(0,1fr)_minmax(21rem,45%)] wide:grid-rows-[minmax(0,1fr)]";
export const QUESTION_PANEL =
  "piece mb-1.5 flex flex-col items-center justify-evenly rounded-3xl bg-tint p-3 [container-type:size]";
export const PAD_SIZE = "h-32 cramped:h-auto self-center tablet:h-44 tight:h-[6.5rem]";

export function AnswerBox({ entered }: { readonly entered: string }): ReactNode {
  return (
    <output
      aria-label={WORDS.answerSoFar}
      className="min-h-[1.4em] min-w-[2em] content-center rounded-2xl border-2 border-soft border-dashed bg-surface px-2 text-center"
    >
      {maths(entered.replace("-", "−"))}
    </output>
  );
}
