import { useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { changeMonsterChoice } from "@/lib/play/device/own-monster";
import { playingId } from "@/lib/play/device/playing";
import type { Part, Slot } from "@/lib/ui/monster-looks/look";
import { NOTHING } from "./grown";

const WORDS = wordsOf("monsterChooser");

interface Wearing {
  /** Puts a part on the monster of whoever is playing. With none, it empties the slot. */
  wear(slot: Slot, part?: Part): void;
  /** Why the last change was not kept. */
  readonly problem: string | null;
}

export function useWearing(): Wearing {
  const [problem, setProblem] = useState<string | null>(null);
  function wear(slot: Slot, part?: Part): void {
    changeMonsterChoice(playingId(), { [slot]: part ?? NOTHING }).then(
      () => setProblem(null),
      () => setProblem(WORDS.notSaved),
    );
  }
  return { wear, problem };
}
