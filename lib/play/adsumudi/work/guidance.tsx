import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Layout } from "@/lib/games/adsumudi/tiles";
import { verdictOf, type Work } from "@/lib/games/adsumudi/work";
import { printSum, type Sum } from "@/lib/learning/evidence";
import { wordsOf } from "@/lib/platform/language/words";
import { Maths, StepLine, Value } from "../arithmetic";
import { HintBulb, HintWords } from "../hint-words";
import { wantedSizes } from "../level-words";
import { FaultWords } from "../verdict-words";
import { type Advice, placeToFeed } from "./reading";
import type { Choosing } from "./use-choosing";

const WORDS = wordsOf("adsumudiGuidance");
const SIZE_WORDS = wordsOf("adsumudiSizes");
const FAULT_WORDS = wordsOf("adsumudiFaults");

interface GuidanceProps {
  readonly work: Work;
  readonly sizes?: readonly number[];
  readonly lead?: Sum;
  readonly layout: Layout;
  readonly advice: Advice | null;
  readonly choosing: Choosing;
}

/** The one thing most worth saying now. */
export function Guidance({ work, sizes, lead, layout, advice, choosing: { choice, nudge } }: GuidanceProps): ReactNode {
  const { card, reply } = work;
  const { target } = card;
  const verdict = verdictOf(work);
  const step = layout.steps.at(-1);
  const resting = choice.stage === "none";
  // With another tile chosen, the monster would take that one.
  const told = resting || (placeToFeed(advice) ?? choice.left) === choice.left ? advice : null;

  if (nudge) return WORDS.nudges[nudge];
  if (choice.stage === "result") return WORDS.askResult;
  if (resting && verdict && !verdict.ok) return <FaultWords fault={verdict} card={card} />;
  if (resting && reply?.kind === "merged" && reply.slip !== null && step) {
    return WORDS.corrected({
      step: (
        <Maths>
          <StepLine {...step} />
        </Maths>
      ),
      said: <Value of={reply.slip} />,
    });
  }
  if (told?.kind === "feed") return WORDS.feed({ target });
  if (told?.kind === "hint") {
    return (
      <span className="text-ink">
        <HintBulb />
        <HintWords hint={told.hint} target={target} />
      </span>
    );
  }
  if (told?.kind === "full") return WORDS.slotFull({ target, wanted: wantedSizes(told.sizes) });
  if (told?.kind === "short") return FAULT_WORDS.tooFew({ target, count: told.more });
  if (choice.stage === "left") return WORDS.tapSign;
  if (choice.stage === "operator") return WORDS.tapNumber;
  if (step && layout.steps.length === card.numbers.length - 1) return WORDS.allUsed;
  return (
    <>
      <span
        className={
          step
            ? "text-ink"
            : "block font-display font-semibold text-[1.35em] text-ink tight:text-base roomy:mb-2 roomy:text-4xl"
        }
      >
        {sizes ? SIZE_WORDS.makeWith({ target, wanted: wantedSizes(sizes) }) : taskWords(work, lead)}
      </span>{" "}
      {!step && (lead ? <b className="text-ink">{WORDS.startWith({ sum: printSum(lead) })}</b> : WORDS.howToStart)}
    </>
  );
}

/** A card that says how to start has no answer of two numbers, though Easy would allow one. */
function taskWords({ card: { numbers, target }, level }: Work, lead?: Sum): string {
  const count = Math.max(LEAST_SIZE[level], lead ? 3 : 0);
  if (numbers.length === 2) return WORDS.makeWithBoth({ target });
  return count === numbers.length
    ? WORDS.makeWithAll({ target, count })
    : SIZE_WORDS.makeWithAtLeast({ target, count });
}
