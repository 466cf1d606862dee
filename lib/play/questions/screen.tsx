"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { useOpened } from "@/lib/play/device/use-opened";
import { Button, ButtonLink } from "@/lib/ui/button";
import { CannotAsk, RunScreen } from "./run-screen";
import { Runs } from "./runs";
import { subjectIn, whyUnaskable } from "./subject";

const WORDS = wordsOf("questions");

/** The runs, or why the address cannot be played. */
async function open(): Promise<Runs | string> {
  const subject = subjectIn(new URLSearchParams(location.search));
  const problem = whyUnaskable(subject);
  if (problem) return problem;
  const runs = new Runs(subject);
  await runs.open();
  return runs;
}

export function QuestionsScreen(): ReactNode {
  const runs = useOpened(open);
  if (!runs) return <Dealing game="questions" title={WORDS.title} />;
  if (typeof runs === "string") return <CannotAsk problem={runs} />;
  return (
    <RunScreen
      runs={runs}
      onward={
        <>
          <ButtonLink href="/" tone="main">
            {WORDS.playGame}
          </ButtonLink>
          <Button onClick={() => void runs.deal()}>{WORDS.again}</Button>
        </>
      }
    />
  );
}
