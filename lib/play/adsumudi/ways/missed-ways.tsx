import type { ReactNode } from "react";
import type { Missed } from "@/lib/games/adsumudi/minute/ways";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { Equation } from "@/lib/ui/equation";

const WORDS = wordsOf("adsumudiWays");

/** The plainest solutions that nobody found, by size. */
export function MissedWays({ missed }: { readonly missed: readonly Missed[] }): ReactNode {
  if (missed.length === 0) return <p className="m-auto text-xl roomy:text-4xl">{WORDS.allFound}</p>;
  return (
    <dl className="grid flex-1 gap-2 tablet:grid-cols-2 short:grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] tight:gap-1">
      {missed.map(({ size, count, plainest }) => (
        <div key={size} className="rounded-2xl bg-tint px-3 py-1.5">
          <dt className="text-sm tight:text-xs roomy:text-[length:min(1.125rem,2.4dvh)]">
            {WORDS.size({ count: size })}
            {count > plainest.length && `${separator()}${WORDS.someOf({ shown: plainest.length, count })}`}
          </dt>
          {plainest.map((text) => (
            <dd
              key={text}
              className="font-display font-semibold text-xl leading-tight tight:text-base roomy:text-[length:min(1.85rem,3.6dvh)]"
            >
              <Equation>{text}</Equation>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
