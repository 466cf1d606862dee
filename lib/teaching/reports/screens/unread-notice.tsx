import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "@/lib/ui/panel";

const WORDS = wordsOf("reportNotes");

/** Says that a report lacks some games, when it does. */
export function UnreadNotice({ games }: { readonly games: number }): ReactNode {
  if (games === 0) return null;
  return (
    <Panel look="notice" role="note" className="w-full print:hidden">
      {WORDS.unread({ count: games })}
    </Panel>
  );
}
