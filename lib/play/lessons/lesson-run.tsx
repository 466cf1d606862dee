import { type ReactNode, useState } from "react";
import type { Family } from "@/lib/games/list";
import { wordsOf } from "@/lib/platform/language/words";
import type { Boards } from "@/lib/play/descriptor";
import { GameScreen } from "@/lib/ui/game-screen";
import { playSound } from "@/lib/ui/sound";
import { DrawnStepView } from "./drawn-step";
import { type Script, sceneOf } from "./step";

const WORDS = wordsOf("lessonSteps");

interface LessonRunProps {
  readonly script: Script;
  readonly game: Family;
  readonly title: string;
  /** Needed where the script has a card. */
  readonly CardTurn: Boards["CardTurn"];
  readonly picturesAlways: boolean;
  readonly chips: ReactNode;
  readonly onDone: () => void;
}

/** Plays a script from its first step to its last. Nothing that the child answers is kept. */
export function LessonRun({ script, game, title, CardTurn, picturesAlways, chips, onDone }: LessonRunProps): ReactNode {
  const [{ at, tries }, setPlace] = useState<{ at: number; tries: readonly string[] }>({ at: 0, tries: [] });
  const step = script[at] ?? script[0];
  const isLast = at === script.length - 1;
  const onward = isLast ? WORDS.play : WORDS.next;
  const next = isLast ? onDone : (): void => setPlace({ at: at + 1, tries: [] });

  if ("card" in step) {
    if (!CardTurn) throw new Error(`The lesson "${title}" has a card, which ${game} cannot play.`);
    return <CardTurn key={at} script={step} title={title} occasion={{ chips, onward }} onDone={next} />;
  }

  const answer = (given: string): void => {
    playSound(sceneOf(step, [...tries, given]).stage === "right" ? "score" : "miss");
    setPlace({ at, tries: [...tries, given] });
  };

  return (
    <GameScreen game={game} title={title} chips={chips}>
      <DrawnStepView
        {...{ step, tries, at, onward }}
        scene={sceneOf(step, tries, picturesAlways)}
        count={script.length}
        onTry={answer}
        onNext={next}
        onSkip={onDone}
      />
    </GameScreen>
  );
}
