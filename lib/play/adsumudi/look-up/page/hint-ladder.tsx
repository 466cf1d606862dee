import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Hint } from "@/lib/games/adsumudi/hint";
import { wordsOf } from "@/lib/platform/language/words";
import { buttonClasses } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { ReadAloud } from "@/lib/ui/read-aloud";
import { HintWords } from "../../hint-words";

const WORDS = wordsOf("cardHelp");

interface HintLadderProps {
  readonly hints: readonly Hint[];
  readonly target: number;
  /** How many hints come before this rung. */
  readonly given?: number;
}

/** Each hint holds the button for the next. An opened button shrinks to a caption, and so keeps the focus. */
export function HintLadder({ hints, target, given = 0 }: HintLadderProps): ReactNode {
  const hint = hints[given];
  if (!hint) return null;
  const ask = given === 0 ? WORDS.firstHint : hint.kind === "solution" ? WORDS.answer : WORDS.nextHint;
  return (
    <details className="[&:not([open])>summary>.opened]:hidden [&[open]>summary>.closed]:hidden">
      <summary className="block rounded-2xl [&::-webkit-details-marker]:hidden">
        <span className={buttonClasses({ tone: "main" }, "closed w-full")}>
          <Lightbulb /> {ask}
        </span>
        <span className="opened block px-1 pb-1 font-medium text-sm text-soft">
          {WORDS.hint({ number: given + 1, count: hints.length })}
        </span>
      </summary>
      <Panel data-reads look="notice" className="mb-3 flex animate-rise items-center justify-between gap-3 sm:text-lg">
        <p data-read="">
          <HintWords hint={hint} target={target} />
        </p>
        <ReadAloud className="-my-1 shrink-0" />
      </Panel>
      <HintLadder hints={hints} target={target} given={given + 1} />
    </details>
  );
}
