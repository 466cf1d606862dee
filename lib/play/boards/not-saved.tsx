import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "@/lib/ui/panel";

const WORDS = wordsOf("boardNotices");

/** Shown for as long as the device refuses to store the game. */
export function NotSaved(): ReactNode {
  return (
    <Panel role="alert" look="notice" className="shrink-0 py-1.5! text-sm">
      {WORDS.notSaved}
    </Panel>
  );
}
