"use client";

import { type ReactNode, useState } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import type { Outcome } from "@/lib/platform/refused";
import { deviceTimeZone } from "@/lib/platform/time-zone";
import { Button } from "@/lib/ui/button";
import { Problem } from "@/lib/ui/problem";
import { call } from "@/lib/ui/use-action";
import type { DemoProgress } from "../progress";

const WORDS = wordsOf("demoClass");

export interface DemoActions {
  readonly start: (input: { timeZone: string }) => Promise<Outcome<DemoProgress>>;
  readonly grow: (input: { classId: string }) => Promise<Outcome<DemoProgress>>;
}

interface MakeDemoProps extends DemoActions {
  readonly label: string;
  readonly size?: "small" | "medium";
  /** A demo that was left half made. */
  readonly begun?: DemoProgress;
}

/** A button that makes the demo class, shows how far it has got, and then opens it. */
export function MakeDemo({ start, grow, label, size = "small", begun }: MakeDemoProps): ReactNode {
  const [working, setWorking] = useState(false);
  const [progress, setProgress] = useState(begun);
  const [problem, setProblem] = useState<string>();

  async function make(): Promise<void> {
    if (working) return;
    setWorking(true);
    setProblem(undefined);
    let step = await (begun ? call(grow, begun) : call(start, { timeZone: deviceTimeZone() }));
    while (step.ok) {
      setProgress(step.value);
      if (step.value.done >= step.value.of) return location.assign(localPath(classAddress(step.value.classId)));
      step = await call(grow, step.value);
    }
    setProblem(step.message);
    setWorking(false);
  }

  const tally = progress && WORDS.progress({ done: progress.done, all: progress.of });
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Button size={size} onClick={make} aria-busy={working} className="mb-1">
        {label}
      </Button>
      {progress && (
        <div className="flex min-w-48 flex-1 flex-col gap-1 text-sm text-soft">
          <div
            role="progressbar"
            aria-label={WORDS.making}
            aria-valuemax={progress.of}
            aria-valuenow={progress.done}
            aria-valuetext={tally}
            className="h-4 overflow-hidden rounded-full border-2 border-edge bg-surface"
          >
            <div className="chosen h-full" style={{ width: `${(100 * progress.done) / progress.of}%` }} />
          </div>
          {tally}
        </div>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}
