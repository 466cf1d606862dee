import type { ReactNode } from "react";
import type { TeamView } from "@/lib/games/adsumudi/team/view";
import { printExpression } from "@/lib/math/print";
import { Panel } from "@/lib/ui/panel";
import { tally } from "./words";

/** How many have answered, and nothing of what they said. */
export function AnsweredCount({
  answered,
  present,
}: {
  readonly answered: number;
  readonly present: number;
}): ReactNode {
  return (
    <Panel className="flex min-h-0 flex-1 flex-col items-center justify-center gap-3">
      <p className="text-center text-soft roomy:text-3xl">
        <b className="block font-display font-semibold text-5xl text-accent roomy:text-9xl">{answered}</b> of{" "}
        {Math.max(answered, present)} {answered === 1 ? "has" : "have"} answered
      </p>
    </Panel>
  );
}

/** The different ways that a class found, side by side, to talk about. */
export function ClassSolutions({ game: { solutions } }: { readonly game: TeamView }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and a keyboard must be able to reach it
    <section aria-label="What the class found" tabIndex={0} className="min-h-0 flex-auto overflow-y-auto rounded-2xl">
      <ul className="flex min-h-full flex-wrap content-center-safe gap-2">
        {solutions.map(({ expression, size, count }) => (
          <li key={printExpression(expression)} className="grow rounded-2xl border border-line bg-surface px-3 py-1.5">
            <span className="block font-display font-semibold text-lg roomy:text-3xl">
              {printExpression(expression)}
            </span>{" "}
            <span className="text-soft text-xs roomy:text-base">
              {size} numbers · found {count === 1 ? "once" : tally(count, "time")}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
