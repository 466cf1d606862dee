/** Finding a way through a card and getting its sums right are two things, so each has its own figure. */
import type { ReactNode } from "react";
import { NO_TRIES, type Tally } from "@/lib/learning/skills/tally";
import { sum } from "@/lib/math/lists";
import { addUp } from "@/lib/math/totals";
import { wordsOf } from "@/lib/platform/language/words";
import { type GameReport, ReportPanel } from "@/lib/teaching/report-panel";
import type { CardTotals } from "./totals";

const WORDS = wordsOf("waysAndSums");

export function waysAndSums(pupils: readonly CardTotals[]): { cards: number; found: number; sums: Tally } {
  return {
    cards: sum(pupils.map(({ cards }) => cards)),
    found: sum(pupils.map(({ foundWay }) => foundWay)),
    sums: pupils.map(({ sums }) => sums).reduce(addUp, NO_TRIES),
  };
}

export function WaysAndSums({ played }: GameReport<CardTotals>): ReactNode {
  const { cards, found, sums } = waysAndSums([...played.values()]);
  if (cards === 0) return null;
  const parts = [
    { name: WORDS.way, share: found / cards, words: WORDS.found({ found, cards }) },
    {
      name: WORDS.sums,
      share: sums.right / Math.max(1, sums.tries),
      words: sums.tries > 0 ? WORDS.right(sums) : WORDS.noFirstTries,
    },
  ];
  return (
    <ReportPanel title={WORDS.title} lead={WORDS.lead}>
      {parts.map(({ name, share, words }) => (
        <div key={name} className="flex flex-col gap-1 text-sm">
          <h3 className="font-sans font-semibold">{name}</h3>
          <div aria-hidden className="h-2 rounded-full bg-tint [print-color-adjust:exact]">
            <div className="h-full rounded-full bg-accent" style={{ width: `${100 * share}%` }} />
          </div>
          <p>{words}</p>
        </div>
      ))}
      {sums.onScreen + sums.helped > 0 && <p className="text-soft text-xs">{WORDS.apart(sums)}</p>}
    </ReportPanel>
  );
}
