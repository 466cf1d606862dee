import { type ReactNode, useSyncExternalStore } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { NotSaved } from "@/lib/play/boards/not-saved";
import type { Tracker } from "@/lib/play/practice/tracker";
import { ChipButton } from "@/lib/ui/chip";
import { GameScreen } from "@/lib/ui/game-screen";
import { makeCardWords } from "../card-picture";
import { CardMonsters } from "../solo/card-monsters";
import { operatorsOf } from "../solo/card-series";
import { Onward, SolvedWords } from "../solo/solved";
import { WorkBoard } from "../work/work-board";
import type { CardRun } from "./card-run";

const WORDS = wordsOf("adsumudiBoard");
const CARD_WORDS = wordsOf("adsumudiCard");

interface CardPracticeProps {
  readonly run: CardRun;
  readonly tracker: Tracker;
  readonly onFinish: () => void;
}

export function CardPractice({ run, tracker, onFinish }: CardPracticeProps): ReactNode {
  const { played, saved } = useSyncExternalStore(run.game.subscribe, run.game.snapshot);
  if (!played) return null;
  const { record, state } = played;
  const { hints } = tracker;

  const onward = tracker.isDone()
    ? { label: tracker.finishLabel, onNext: onFinish }
    : { onNext: () => void run.next() };
  return (
    <GameScreen game="adsumudi" title={CARD_WORDS.game} className="flex flex-col gap-2" chips={tracker.chip()}>
      {tracker.heading()}
      {!saved && <NotSaved />}
      {tracker.purpose !== "trial" && <CardMonsters state={state} />}
      <p aria-live="polite" className="sr-only">
        {makeCardWords(state.setup.card)}
      </p>
      <div className="min-h-0 flex-1">
        <WorkBoard
          key={record.id}
          work={state.work}
          stars={state.setup.stars}
          lead={state.setup.led && state.setup.practises}
          operators={operatorsOf(state.setup)}
          ownArithmetic={run.settings.ownArithmetic}
          onMove={(move) => run.send(move)}
          onHint={hints ? () => void run.hint() : undefined}
          secondTries={run.secondTries(hints)}
          action={<ChipButton onClick={() => void run.skip()}>{WORDS.skip}</ChipButton>}
          ending={
            state.outcome
              ? {
                  words: <SolvedWords state={state} offer={null} isSetWork={tracker.isSetWork} />,
                  actions: <Onward offer={null} {...onward} />,
                }
              : undefined
          }
        />
      </div>
    </GameScreen>
  );
}
