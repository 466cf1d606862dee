"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import type { z } from "zod";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";
import type { shownLettersSchema } from "../printed";

const WORDS = wordsOf("lettersPrinted");

export type LettersAction = ActionFor<typeof shownLettersSchema>;

interface LettersActionProps {
  readonly action: LettersAction;
  readonly input: z.input<typeof shownLettersSchema>;
}

/** Notes the letters when the page is printed, by its button or the browser's own. It shows only a failure. */
export function NoteWhenPrinted({ action, input }: LettersActionProps): ReactNode {
  const { run, failure } = useAction(action);
  const router = useRouter();
  useEffect(() => {
    const note = (): void => run(input, () => router.refresh());
    addEventListener("afterprint", note);
    return () => removeEventListener("afterprint", note);
  });
  return <Problem>{failure && WORDS.notNoted({ why: failure.message })}</Problem>;
}

/** A browser does not say whether anything came out of the printer, so the teacher can. */
export function NotSent({ action, input }: LettersActionProps): ReactNode {
  const { run, pending, failure } = useAction(action);
  const router = useRouter();
  return (
    <>
      <ChipButton aria-busy={pending} onClick={() => run(input, () => router.refresh())}>
        {WORDS.notSent}
      </ChipButton>
      <Problem>{failure?.message}</Problem>
    </>
  );
}
