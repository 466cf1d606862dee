"use client";

import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import type { Outcome } from "@/lib/platform/refused";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";
import type { DemoProgress } from "../progress";
import { type DemoActions, MakeDemo } from "./make-demo";

const WORDS = wordsOf("demoClass");

interface DemoStripProps extends DemoActions {
  readonly demo: DemoProgress;
  readonly remove: (input: { classId: string }) => Promise<Outcome<void>>;
}

/** Across the top of every page of the demo class. */
export function DemoStrip({ demo, remove, ...actions }: DemoStripProps): ReactNode {
  const { run, pending, failure } = useAction(remove);
  return (
    <aside aria-label={WORDS.name} className="bg-tint px-3 print:hidden">
      <div className="flex items-center justify-center gap-x-3 text-xs sm:text-sm">
        <FlaskConical className="size-4 shrink-0 text-accent max-sm:hidden" />
        <p>{WORDS.strip({ b: (words) => <strong className="font-semibold">{words}</strong> })}</p>
        <button
          type="button"
          aria-busy={pending}
          className="min-h-11 shrink-0 font-medium text-link -outline-offset-3"
          onClick={() => run(demo, () => location.assign(localPath("/teach")))}
        >
          {WORDS.remove}
        </button>
      </div>
      {demo.done < demo.of && (
        <div className="mx-auto max-w-xl pb-3">
          <MakeDemo {...actions} begun={demo} label={WORDS.finish} />
        </div>
      )}
      <Problem>{failure?.message}</Problem>
    </aside>
  );
}
