import { type ReactNode, useMemo, useState } from "react";
import { applyWork, startWork, verdictOf, type WorkMove } from "@/lib/games/adsumudi/work";
import { OPERATORS } from "@/lib/math/fraction";
import { printExpression } from "@/lib/math/print";
import { wordsOf } from "@/lib/platform/language/words";
import type { CardTurnProps } from "@/lib/play/boards/first-turn/card-script";
import { GuidedTurn } from "@/lib/play/boards/first-turn/guided-turn";
import { ChipButton } from "@/lib/ui/chip";
import { Equation } from "@/lib/ui/equation";
import { leadsOf } from "./card-leads";
import { WorkBoard } from "./work/work-board";

const WORDS = wordsOf("guidedTurn");

/** A script's card, on the real board. Nothing of it is stored. */
export function CardTurn({ script, ...turn }: CardTurnProps): ReactNode {
  const [isLed, setLed] = useState(script.task === undefined);
  const [work, setWork] = useState(() => startWork(script.card, script.level));
  const leads = useMemo(() => (isLed ? leadsOf(script).leads : []), [isLed, script]);
  const verdict = verdictOf(work);
  const answer = verdict?.ok ? `${printExpression(verdict.expression)} = ${script.card.target}` : null;

  function move(made: WorkMove): void {
    const applied = applyWork(work, made);
    if (applied.ok) setWork(applied.state);
  }

  function showMe(): void {
    setWork(startWork(script.card, script.level));
    setLed(true);
  }

  return (
    <GuidedTurn
      {...turn}
      game="adsumudi"
      leads={leads}
      task={isLed || answer ? undefined : script.task}
      lesson={script.so}
    >
      <WorkBoard
        key={String(isLed)}
        work={work}
        stars={null}
        operators={OPERATORS}
        ownArithmetic={false}
        onMove={move}
        action={!isLed && <ChipButton onClick={showMe}>{WORDS.showMe}</ChipButton>}
        ending={
          answer === null
            ? undefined
            : {
                words: (
                  <span className="font-display font-semibold text-[1.35em] text-ink">
                    <Equation>{answer}</Equation>
                  </span>
                ),
                actions: false,
              }
        }
      />
    </GuidedTurn>
  );
}
