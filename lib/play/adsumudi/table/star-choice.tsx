import type { ReactNode } from "react";
import { STARS, type Stars as StarCount } from "@/lib/games/adsumudi/card";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Stars } from "@/lib/ui/stars";

const WORDS = wordsOf("adsumudiTable");

interface StarChoiceProps {
  /** Empty means cards of any stars. */
  readonly stars: readonly StarCount[];
  readonly onChange: (stars: StarCount[]) => void;
}

/** Cuts the deck down to any mix of stars. */
export function StarChoice({ stars, onChange }: StarChoiceProps): ReactNode {
  const toggle = (count: StarCount): void => onChange(STARS.filter((one) => stars.includes(one) !== (one === count)));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm text-soft">{WORDS.stars}</legend>
      <div className="flex gap-1.5 pb-1 [--lift:0.1875rem] *:flex-auto *:px-1!">
        <Button size="small" aria-pressed={stars.length === 0} onClick={() => onChange([])}>
          {WORDS.anyStars}
        </Button>
        {STARS.map((count) => (
          <Button key={count} size="small" aria-pressed={stars.includes(count)} onClick={() => toggle(count)}>
            <Stars count={count} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
