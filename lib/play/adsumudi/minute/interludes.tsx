import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Monster } from "@/lib/ui/monster";
import { type Command, Commands } from "../ways/commands";
import type { MinuteProps } from "./props";

const WORDS = wordsOf("adsumudiMinute");

interface InterludeProps {
  readonly title: string;
  readonly commands: readonly (Command | null)[];
  readonly presenting: boolean;
  readonly children: ReactNode;
}

/** A screen with no card on it, so that waiting is not thinking time. */
export function Interlude({ title, commands, presenting, children }: InterludeProps): ReactNode {
  return (
    <div className="piece flex size-full flex-col items-center justify-center gap-x-10 gap-y-3 rounded-4xl bg-tint p-4 text-center wide:flex-row">
      <Monster number="?" mood="hungry" label={null} className="w-[min(50vw,26dvh)] wide:w-[min(30vw,55dvh)]" />
      <div className="flex max-w-xl flex-col gap-3 roomy:gap-6">
        <h2 data-read="" className="text-3xl roomy:text-6xl">
          {title}
        </h2>
        <p data-read="" className="text-pretty tablet:text-xl roomy:text-2xl">
          {children}
        </p>
        <Commands commands={commands} keys={presenting} />
      </div>
    </div>
  );
}

export function Ready({ view: { game }, presenting, moveOn }: MinuteProps): ReactNode {
  const words = game.entry === "in-turn" ? WORDS.onPaper : WORDS.onScreen;
  return (
    <Interlude
      title={words.ready}
      presenting={presenting}
      commands={[moveOn && { key: "N", label: WORDS.turnOver, run: moveOn, main: true, autoFocus: true }]}
    >
      {timeAllowed(words, game.seconds)} {WORDS.scoring} {!moveOn && WORDS.cardComing}
    </Interlude>
  );
}

function timeAllowed(words: typeof WORDS.onPaper, seconds: number | null): string {
  if (seconds === null) return words.untimed;
  return seconds % 60 === 0 ? words.minutes({ count: seconds / 60 }) : words.seconds({ count: seconds });
}
