import type { ReactNode } from "react";
import type { Way } from "@/lib/games/adsumudi/minute/ways";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { Equation } from "@/lib/ui/equation";
import { bringIntoView } from "./scrolling-list";

const WORDS = wordsOf("adsumudiWays");

interface WayWallProps {
  /** `count` is how many found it, where that is worth saying. */
  readonly ways: readonly (Omit<Way, "finders"> & { readonly count?: number })[];
  /** The equation to point out. */
  readonly lit?: string;
}

/** As large as lets them all be seen at once, for the back of the room. */
function sizeFor(count: number): string {
  if (count <= 4) return "text-xl tablet:text-3xl tight:text-base roomy:text-[length:min(3rem,5.4dvh)]";
  if (count <= 8) return "text-lg tablet:text-2xl tight:text-base roomy:text-[length:min(2.25rem,4.7dvh)]";
  return count <= 14 ? "tablet:text-xl roomy:text-3xl" : "roomy:text-2xl";
}

/** Different equations side by side, each with its other forms beneath it. */
export function WayWall({ ways, lit }: WayWallProps): ReactNode {
  return (
    <ul
      aria-label={WORDS.found}
      className={classNames("flex flex-wrap gap-2 [--lift:0.1875rem] roomy:gap-3", sizeFor(ways.length))}
    >
      {ways.map(({ equation, size, forms: [first, ...others], count }) => (
        <li
          key={equation}
          ref={equation === lit ? bringIntoView : undefined}
          className={classNames(
            "piece flex max-w-full flex-auto flex-col items-center justify-center rounded-2xl px-[0.45em] py-[0.15em] text-center leading-tight motion-safe:animate-pop",
            equation === lit ? "chosen" : "bg-tint",
          )}
        >
          <span className="font-display font-semibold">
            <Equation>{first ?? ""}</Equation>
          </span>
          {others.map((form) => (
            <span key={form} className="font-display font-semibold text-[0.7em]">
              {WORDS.sameAs({
                label: (words) => <span className="font-normal font-sans text-[0.75em]">{words}</span>,
                way: <Equation>{form}</Equation>,
              })}
            </span>
          ))}
          <span className="text-[max(0.75rem,0.42em)]">
            {WORDS.size({ count: size })}
            {count !== undefined && `${separator()}${WORDS.foundBy({ count })}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
