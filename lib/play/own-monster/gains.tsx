"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipLink } from "@/lib/ui/chip";
import { Problem } from "@/lib/ui/problem";
import type { Gain } from "./ladder";
import { PartTile } from "./part-tile";
import { useGrown } from "./use-grown";
import { useWearing } from "./use-wearing";

const WORDS = wordsOf("monsterGains");
const NAME_WORDS = wordsOf("monsterNames");

/** One row on a small phone. A child who jumps ahead can gain a dozen at once. */
const MOST_SHOWN = 3;

interface GainsProps {
  readonly gains: readonly Gain[];
  /** Set where all of them are on the page already. */
  readonly besideWardrobe?: boolean;
}

/** What the monster of whoever is playing has just gained, to try on. It draws nothing if there is none. */
export function Gains({ gains, besideWardrobe }: GainsProps): ReactNode {
  const grown = useGrown();
  const { wear, problem } = useWearing();
  if (!grown || gains.length === 0) return null;
  const { name, look } = grown;
  const title = WORDS.grew({ name: NAME_WORDS[name], count: gains.length });
  return (
    <section aria-label={title} className="flex flex-col items-center gap-1.5 text-center">
      <p data-read="" className="font-display font-semibold text-xl leading-tight">
        {title}
      </p>
      <ul className="flex justify-center gap-2 pb-1">
        {gains.slice(-MOST_SHOWN).map(({ part, slot }) => (
          <li key={part} className="w-20 sm:w-24 motion-safe:animate-pop roomy:w-28">
            <PartTile
              look={{ body: look.body, coat: look.coat, [slot]: part }}
              name={WORDS.parts[part]}
              worn={look[slot] === part}
              onTap={() => wear(slot, look[slot] === part ? undefined : part)}
            />
          </li>
        ))}
      </ul>
      <p className="text-soft text-xs">{WORDS.tapToWear}</p>
      {gains.length > MOST_SHOWN && !besideWardrobe && <ChipLink href="/monsters">{WORDS.seeAll}</ChipLink>}
      <Problem>{problem}</Problem>
    </section>
  );
}
