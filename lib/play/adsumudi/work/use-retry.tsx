import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { lastSum, type Retry } from "@/lib/games/adsumudi/solo/retry";
import type { RetryMove } from "@/lib/games/adsumudi/solo/rules";
import { type Merge, sameMerge } from "@/lib/games/adsumudi/tiles";
import type { WorkMove } from "@/lib/games/adsumudi/work";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { useSound } from "@/lib/ui/sound";
import { useLoaded } from "@/lib/ui/use-loaded";
import { printStepSum } from "../arithmetic";
import type { Choice, Choosing } from "./use-choosing";

const WORDS = wordsOf("adsumudiBoard");

/** What a board is given where a wrong result gets a second try. */
export interface SecondTries {
  readonly retry: Retry | null;
  /** Whether a picture may be asked for before any try, which is help. */
  readonly showsFirst: boolean;
  /** Whether each sum opens with its picture. */
  readonly pictured?: boolean;
  onMove(move: WorkMove | RetryMove): void;
}

interface Retrying {
  /** To say in place of guidance. */
  readonly words: string | null;
  /** Null where no picture is on offer. */
  readonly showMe: (() => void) | null;
  readonly picture: ReactNode;
}

const loadPicture = (): Promise<typeof import("./retry-picture")> => withWords(import("./retry-picture"));

/** A board's part in a second try. `onMerged` is told the place of a tile once its picture has gone. */
export function useRetry(
  tries: SecondTries | undefined,
  choosing: Choosing,
  onMerged: (place: number) => void,
): Retrying {
  const { choice, basis } = choosing;
  const retry = tries?.retry && isAt(tries.retry, choice) ? tries.retry : null;
  const isAsking = tries !== undefined && (choice.stage === "result" || retry !== null);
  // Without its script there is no picture, but the sum can still be tried again.
  const loaded = useLoaded(loadPicture, isAsking || tries?.pictured === true);
  useSound("miss", tries?.retry?.merge ? tries.retry.said.length : 0);
  const [answered, setAnswered] = useState<Merge | null>(null);
  const tell = useEffectEvent(onMerged);
  // An effect comes after the picture's dialog has given the focus back.
  useEffect(() => {
    if (answered) tell(answered.left);
  }, [answered]);
  if (!isAsking) return { words: null, showMe: null, picture: null };

  const { onMove, showsFirst, pictured } = tries;
  const merge = choice.stage === "result" && { left: choice.left, operator: choice.operator, right: choice.right };
  function answer(entered: string): void {
    if (!merge) {
      onMove({ type: "rework", entered });
      return;
    }
    choosing.confirm(entered);
    setAnswered(merge);
  }
  if (pictured && merge && loaded) {
    const sum = lastSum({ ...basis, merges: [...basis.merges, merge] });
    const picture = <loaded.SecondTry sum={sum} said={retry?.said ?? []} onAnswer={answer} onClose={choosing.clear} />;
    return { words: null, showMe: null, picture };
  }
  return {
    words: retry && wordsFor(retry),
    showMe: loaded && (retry || showsFirst) ? () => onMove({ type: "show-me", ...(merge && { merge }) }) : null,
    picture: loaded && <loaded.RetryPicture retry={retry} onAnswer={answer} />,
  };
}

/** A player may leave a sum that is waiting, and tap out another. */
function isAt({ merge }: Retry, choice: Choice): boolean {
  return merge ? choice.stage === "result" && sameMerge(merge, choice) : choice.stage === "none";
}

function wordsFor({ sum, merge, said }: Retry): string | null {
  const last = said.at(-1);
  if (last === undefined) return null;
  return merge ? WORDS.lookAgain({ said: last.replace("-", "−") }) : WORDS.lookAgainAt({ sum: printStepSum(sum) });
}
