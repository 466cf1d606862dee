import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Fault } from "@/lib/games/adsumudi/check";
import type { Hint } from "@/lib/games/adsumudi/hint";
import { wordsOf } from "@/lib/platform/language/words";
import { Equation } from "@/lib/ui/equation";
import { Maths } from "../arithmetic";
import { HintBulb, HintWords } from "../hint-words";
import { FaultWords } from "../verdict-words";

const WORDS = wordsOf("lessonStarter");

/** What there is to say about the last thing that the teacher did. */
export type Remark =
  | { readonly kind: "fault"; readonly fault: Fault; readonly text: string }
  /** `forms` are those of the same equation that were on the board already. */
  | { readonly kind: "right"; readonly equation: string; readonly printed: string; readonly forms: readonly string[] }
  | { readonly kind: "solutions"; readonly some: boolean };

interface RemarkWordsProps {
  readonly card: Card;
  readonly remark: Remark | null;
  readonly hint: Hint | undefined;
}

/** The one thing most worth saying now. */
export function RemarkWords({ card, remark, hint }: RemarkWordsProps): ReactNode {
  if (remark?.kind === "fault") return <FaultWords fault={remark.fault} card={card} text={remark.text} />;
  if (remark?.kind === "solutions") return remark.some ? WORDS.missed : WORDS.someWays;
  if (remark) {
    const { printed, forms } = remark;
    if (forms.length === 0) return WORDS.newWay({ target: card.target });
    if (forms.includes(printed)) return WORDS.onBoard;
    return WORDS.sameEquation({
      way: (
        <Maths>
          <Equation>{forms[0] ?? ""}</Equation>
        </Maths>
      ),
    });
  }
  if (!hint) return null;
  return (
    <>
      <HintBulb />
      <HintWords hint={hint} target={card.target} />
    </>
  );
}
