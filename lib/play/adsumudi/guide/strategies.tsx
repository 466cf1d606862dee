import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { ButtonLink } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { TileStep } from "./tile-step";

const WORDS = wordsOf("adsumudiTips");

const STRATEGIES = [
  { stop: "work-backwards", step: "[24] = [6] × 4" },
  { stop: "make-ones", step: "[12] × [1] = [12]" },
] as const;

/** The way to the two published strategies, which are stops on the path. */
export function Strategies(): ReactNode {
  return (
    <ul className="grid gap-6 sm:grid-cols-2">
      {STRATEGIES.map(({ stop, step }) => (
        <li key={stop}>
          <Panel className="flex h-full flex-col items-center gap-4 py-6 text-center">
            <h2 className="text-3xl">{STOP_TITLES[stop]}</h2>
            <TileStep step={step} />
            <p className="grow text-soft sm:text-lg">{WORDS[stop].idea}</p>
            <ButtonLink href={`/today?stop=${stop}&lesson`} tone="main">
              <Play className="fill-current" />
              {WORDS[stop].go}
            </ButtonLink>
          </Panel>
        </li>
      ))}
    </ul>
  );
}
