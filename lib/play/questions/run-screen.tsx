import { type ReactNode, useSyncExternalStore } from "react";
import { countsAsWork, questions } from "@/lib/games/questions/rules";
import { wordsOf } from "@/lib/platform/language/words";
import { NotSaved } from "@/lib/play/boards/not-saved";
import type { Tracker } from "@/lib/play/practice/tracker";
import { ButtonLink } from "@/lib/ui/button";
import { Dots } from "@/lib/ui/dots";
import { Empty } from "@/lib/ui/empty";
import { GameScreen } from "@/lib/ui/game-screen";
import { Asking, AskingWithPicture } from "./asking";
import { Ending } from "./ending";
import type { Runs } from "./runs";

const WORDS = wordsOf("questions");

interface RunScreenProps {
  readonly runs: Runs;
  readonly tracker?: Tracker;
  /** The buttons at the end of a run. */
  readonly onward: ReactNode;
}

export function RunScreen({ runs, tracker, onward }: RunScreenProps): ReactNode {
  const { played, saved } = useSyncExternalStore(runs.game.subscribe, runs.game.snapshot);
  if (!played) return null;
  const view = questions.view(played.state, 0);
  const { sum, done, total, finished } = view;
  return (
    <GameScreen
      game="questions"
      title={WORDS.title}
      chips={
        tracker?.isPiece ? tracker.chip() : <Dots done={done} total={total} label={WORDS.progress({ done, total })} />
      }
      className="relative flex flex-col gap-2"
    >
      {tracker?.heading()}
      {!saved && <NotSaved />}
      {sum && played.state.setup.pictured ? (
        <AskingWithPicture key={played.record.id} view={{ ...view, sum }} onMove={(move) => runs.send(move)} />
      ) : sum ? (
        <Asking
          key={played.record.id}
          view={{ ...view, sum }}
          moves={played.record.events.length}
          learner={runs.learner}
          hints={tracker?.hints ?? true}
          onMove={(move) => runs.send(move)}
        />
      ) : (
        <Ending
          finished={finished}
          uncounted={tracker?.isSetWork === true && !countsAsWork(played.state)}
          isPiece={tracker?.isPiece}
        >
          {onward}
        </Ending>
      )}
    </GameScreen>
  );
}

export function CannotAsk({ problem }: { readonly problem: string }): ReactNode {
  const action = (
    <ButtonLink tone="main" href="/questions">
      {WORDS.warmUp}
    </ButtonLink>
  );
  return (
    <GameScreen game="questions" title={WORDS.title} className="flex">
      <Empty title={WORDS.cannotAsk} action={action}>
        {problem}
      </Empty>
    </GameScreen>
  );
}
