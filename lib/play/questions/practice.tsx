import type { Practice } from "@/lib/games/practice";
import { countsAsWork, questions } from "@/lib/games/questions/rules";
import { wordsOf } from "@/lib/platform/language/words";
import { track } from "@/lib/play/practice/track";
import type { PracticeScreen, Tracker } from "@/lib/play/practice/tracker";
import { Button } from "@/lib/ui/button";
import { CannotAsk, RunScreen } from "./run-screen";
import { Runs } from "./runs";
import { whyUnaskable } from "./subject";

const WORDS = wordsOf("questions");

/** Plays a practice as one run after another, apart from any that the player has open of their own accord. */
export async function openPractice(
  tracker: Tracker,
  { game: _, ...subject }: Practice<"questions">,
): Promise<PracticeScreen> {
  const problem = whyUnaskable(subject);
  if (problem) return () => <CannotAsk problem={problem} />;

  const runs = new Runs(subject, tracker.purpose, tracker.nextSum);
  track(runs.game, tracker, ({ state }) => ({
    goes: state.outcomes.length,
    over: questions.status(state).over,
    counts: countsAsWork(state),
  }));
  await runs.open();

  return ({ onFinish }) => (
    <RunScreen
      runs={runs}
      tracker={tracker}
      onward={
        <Button tone="main" className="min-w-44" onClick={tracker.isDone() ? onFinish : () => void runs.deal()}>
          {tracker.isDone() ? tracker.finishLabel : WORDS.again}
        </Button>
      }
    />
  );
}
