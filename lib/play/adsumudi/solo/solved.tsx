import type { ReactNode } from "react";
import { isUnaided } from "@/lib/games/adsumudi/solo/credit";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import type { Level } from "@/lib/games/level";
import { printExpression } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Button } from "@/lib/ui/button";
import { Equation } from "@/lib/ui/equation";

const WORDS = wordsOf("adsumudiSolo");

interface SolvedWordsProps {
  readonly state: SoloState;
  readonly offer: Level | null;
  readonly isSetWork?: boolean;
}

function praiseFor({ state, offer, isSetWork }: SolvedWordsProps, size: number): string {
  if (isSetWork && state.work.corrected) return WORDS.notCounted;
  if (!isUnaided(state)) return state.lookedUp ? WORDS.lookedUp : WORDS.helped;
  const slipped = state.slips > 0;
  if (offer) return (slipped ? WORDS.offerAfterSlip : WORDS.offer)({ level: LEVEL_NAMES[offer] });
  return (slipped ? WORDS.keptTrying : WORDS.byYourself)({ count: size });
}

export function SolvedWords(props: SolvedWordsProps): ReactNode {
  const { outcome, setup } = props.state;
  if (outcome?.kind !== "solved") return WORDS.skipped;
  return (
    <>
      <p className="font-display font-semibold text-ink text-xl tablet:text-3xl roomy:text-4xl">
        <span dir="ltr">
          <Equation>{printExpression(outcome.expression)}</Equation>{" "}
          <span className="whitespace-nowrap">
            = <span className="text-accent">{maths(setup.card.target)}</span>
          </span>
        </span>
      </p>
      <p className="roomy:mt-3">{praiseFor(props, outcome.size)}</p>
    </>
  );
}

interface OnwardProps {
  readonly offer: Level | null;
  readonly label?: string;
  readonly onNext: () => void;
  readonly onAccept?: (level: Level) => void;
}

export function Onward({ offer, label = WORDS.nextCard, onNext, onAccept }: OnwardProps): ReactNode {
  return (
    <div className="my-auto flex gap-3 *:min-h-16 *:flex-1 roomy:*:min-h-24 roomy:*:text-3xl">
      <Button autoFocus tone={offer ? "plain" : "main"} onClick={onNext}>
        {label}
      </Button>
      {offer && (
        <Button tone="main" onClick={() => onAccept?.(offer)}>
          {WORDS.tryLevel({ level: LEVEL_NAMES[offer] })}
        </Button>
      )}
    </div>
  );
}
