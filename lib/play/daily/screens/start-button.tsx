"use client";

import type { ReactNode } from "react";
import type { Family } from "@/lib/games/list";
import { localPath } from "@/lib/platform/language/local-path";
import type { Outcome } from "@/lib/platform/refused";
import { Button } from "@/lib/ui/button";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";

/** Gives the code of the try's room. */
export type StartTry = (input: { part: Family }) => Promise<Outcome<string>>;

interface StartButtonProps {
  readonly part: Family;
  readonly start: StartTry;
  readonly children: ReactNode;
}

export function StartButton({ part, start, children }: StartButtonProps): ReactNode {
  const { run, pending, failure } = useAction(start);
  return (
    <>
      <Problem>{failure?.message}</Problem>
      <Button
        tone="main"
        disabled={pending}
        onClick={() => run({ part }, (code) => location.assign(localPath(`/room/${code}`)))}
      >
        {children}
      </Button>
    </>
  );
}
