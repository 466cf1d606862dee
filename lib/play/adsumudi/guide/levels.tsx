import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { LEVELS } from "@/lib/games/level";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Panel } from "@/lib/ui/panel";
import { Tile, TileGap } from "@/lib/ui/tile";
import { RULES_ANSWERS, RULES_CARD } from "./examples";

const WORDS = wordsOf("adsumudiRules");

/** The four levels, each with an answer to the same card. */
export function Levels(): ReactNode {
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {LEVELS.map((level) => {
        const answer = RULES_ANSWERS[level];
        const used = answer.match(/\d+/g)?.map(Number) ?? [];
        const all = used.length === RULES_CARD.numbers.length;
        return (
          <li key={level}>
            <Panel className="flex h-full flex-col gap-3">
              <div className="flex flex-wrap items-baseline justify-between gap-x-2">
                <h3 className="text-xl">{LEVEL_NAMES[level]}</h3>
                <p className="text-sm text-soft">
                  {WORDS[all ? "useAll" : "useAtLeast"]({ count: LEAST_SIZE[level] })}
                </p>
              </div>
              <div aria-hidden dir="ltr" className="flex gap-1.5 self-start [--lift:0.1875rem] [--tile:2.25rem]">
                {RULES_CARD.numbers.map((number) =>
                  used.includes(number) ? (
                    <Tile key={number} tone="main">
                      {number}
                    </Tile>
                  ) : (
                    <TileGap key={number} />
                  ),
                )}
              </div>
              <p className="font-display font-semibold text-lg">{maths(`${answer} = ${RULES_CARD.target}`)}</p>
            </Panel>
          </li>
        );
      })}
    </ul>
  );
}
