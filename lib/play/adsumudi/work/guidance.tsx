import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Layout } from "@/lib/games/adsumudi/tiles";
import { verdictOf, type Work } from "@/lib/games/adsumudi/work";
import type { Sum } from "@/lib/learning/evidence";
import { Maths, StepLine, Value } from "../arithmetic";
import { HintWords } from "../hint-words";
import { counted, sizeWords } from "../level-words";
import { FaultWords } from "../verdict-words";
import { type Advice, placeToFeed } from "./reading";
import type { Choosing, Nudge } from "./use-choosing";
import { startWith } from "./words";

const NUDGES: Readonly<Record<Nudge, string>> = {
  "number-first": "Tap a number first.",
  "make-something": "Make the monster's number first: tap a number, a sign and another number.",
  "divide-by-zero": "Nothing can be divided by 0. Try another number.",
};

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
  const verdict = verdictOf(work);
  const step = layout.steps.at(-1);
  const resting = choice.stage === "none";
  // With another tile chosen, the monster would take that one.
  const told = resting || (placeToFeed(advice) ?? choice.left) === choice.left ? advice : null;

  if (nudge) return NUDGES[nudge];
  if (choice.stage === "result") return "What does that make?";
  if (resting && verdict && !verdict.ok) return <FaultWords fault={verdict} card={card} />;
  if (resting && reply?.kind === "merged" && reply.slip !== null && step) {
    return (
      <>
        Good try.{" "}
        <Maths>
          <StepLine {...step} />
        </Maths>
        , not <Value of={reply.slip} />. Carry on from there.
      </>
    );
  }
  if (told?.kind === "feed") return `That's ${card.target}! Tap the monster to feed it.`;
  if (told?.kind === "hint") {
    return (
      <span className="text-ink">
        <Lightbulb aria-label="Hint:" role="img" className="me-1 inline size-[1.15em] fill-yellow align-[-0.2em]" />
        <HintWords hint={told.hint} target={card.target} />
      </span>
    );
  }
  if (told?.kind === "full")
    return `That's ${card.target}, but that slot is full. Make it with ${sizeWords(told.sizes)}.`;
  if (told?.kind === "short") return `That's ${card.target}! Now use ${counted(told.more, "more number")}.`;
  if (choice.stage === "left") return "Now tap a sign.";
  if (choice.stage === "operator") return "Now tap another number.";
  if (step && layout.steps.length === card.numbers.length - 1) return "That's every number. Undo to try another way.";
  return (
    <>
      <span
        className={
          step
            ? "text-ink"
            : "block font-display font-semibold text-[1.35em] text-ink tight:text-base roomy:mb-2 roomy:text-4xl"
        }
      >
        {sizes ? `Make ${card.target} with ${sizeWords(sizes)}.` : taskWords(work, lead)}
      </span>{" "}
      {!step && (lead ? <b className="text-ink">{startWith(lead)}</b> : "Tap a number, a sign and another number.")}
    </>
  );
}

/** A card that says how to start has no answer of two numbers, though Easy would allow one. */
function taskWords({ card, level }: Work, lead?: Sum): string {
  const least = Math.max(LEAST_SIZE[level], lead ? 3 : 0);
  if (card.numbers.length === 2) return `Make ${card.target} with both numbers.`;
  const all = least === card.numbers.length;
  return `Make ${card.target} with ${all ? "all" : "at least"} ${counted(least, "number")}.`;
}
