import { type ReactNode, useDeferredValue, useEffect, useState } from "react";
import { MISSES_FOR_ANSWER, type Retry } from "@/lib/games/adsumudi/solo/retry";
import { type Learner, NEW_LEARNER } from "@/lib/learning/model/model";
import { isOnlySlipping } from "@/lib/learning/pictures/slipping";
import { loadLearner } from "@/lib/play/device/learner";
import { SecondTry } from "@/lib/play/pictures/second-try";

export { SecondTry };

interface RetryPictureProps {
  /** Null while the player is at their first try. */
  readonly retry: Retry | null;
  readonly onAnswer: (entered: string) => void;
}

/** Opens a sum's picture when it is called for. Mount it as the sum is asked, to read what the player knew before. */
export function RetryPicture({ retry, onAnswer }: RetryPictureProps): ReactNode {
  const isFirstTry = retry === null;
  // Null while it is being read. After a reload it is too late to learn what they knew, so a miss gets its picture.
  const [learner, setLearner] = useState<Learner | null>(isFirstTry ? null : NEW_LEARNER);
  const [closed, setClosed] = useState<Retry | null>(null);
  useEffect(() => {
    if (isFirstTry) void loadLearner().then(setLearner);
  }, [isFirstTry]);

  const isWanted = retry !== null && retry !== closed && needsPicture(retry, learner);
  // The board answers the miss first, and the picture is then rendered in slices.
  const isReady = useDeferredValue(isWanted);
  if (!isWanted || !isReady) return null;
  return <SecondTry sum={retry.sum} said={retry.said} onAnswer={onAnswer} onClose={() => setClosed(retry)} />;
}

function needsPicture({ sum, merge, said, asked }: Retry, learner: Learner | null): boolean {
  const needsOnlyALook = !merge || learner === null || isOnlySlipping(learner, sum, said);
  return !needsOnlyALook || asked || said.length >= MISSES_FOR_ANSWER;
}
