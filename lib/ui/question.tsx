"use client";

import { type ReactNode, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "./button";
import { ChipButton } from "./chip";
import { Dialog } from "./dialog";

const WORDS = wordsOf("ui");

export interface Question {
  /** "End this game?" */
  readonly title: string;
  /** What would be lost. */
  readonly loss: string;
  /** The words on the button that goes ahead. They name the step, and differ from those on the button that asked. */
  readonly yes: string;
  readonly onYes: () => void;
}

/**
 * "Are you sure?", for a step that throws work away and cannot be undone. Gives the dialog to draw, and the way to ask.
 * The focus starts on the safe answer. The question goes with its component, so keep it beside the button that asks.
 */
export function useQuestion(): [dialog: ReactNode, ask: (question: Question) => void] {
  const [asked, setAsked] = useState<Question | null>(null);
  const close = (): void => setAsked(null);
  function goAhead(): void {
    close();
    asked?.onYes();
  }
  const dialog = (
    <Dialog open={asked !== null} onClose={close} title={asked?.title ?? ""}>
      <p>{asked?.loss}</p>
      <div className="flex gap-3 *:flex-1">
        <Button data-autofocus onClick={close}>
          {WORDS.keepGoing}
        </Button>
        <Button tone="main" onClick={goAhead}>
          {asked?.yes}
        </Button>
      </div>
    </Dialog>
  );
  return [dialog, setAsked];
}

/** A chip that asks its question first. */
export function AskingChip({ children, ...question }: Question & { readonly children: ReactNode }): ReactNode {
  const [dialog, ask] = useQuestion();
  return (
    <>
      <ChipButton aria-haspopup="dialog" className="shrink-0" onClick={() => ask(question)}>
        {children}
      </ChipButton>
      {dialog}
    </>
  );
}
