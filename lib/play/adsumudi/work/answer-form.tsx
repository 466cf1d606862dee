import { type FormEvent, type ReactNode, useRef, useState } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import { checkText, type Fault } from "@/lib/games/adsumudi/check";
import { typedSlip } from "@/lib/games/adsumudi/solo/retry";
import type { Level } from "@/lib/games/level";
import { stepsOf } from "@/lib/math/expression";
import type { Operator } from "@/lib/math/fraction";
import { plainSum } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Field } from "@/lib/ui/field";
import { SUM_BOX } from "@/lib/ui/sum-box";
import { printStepSum } from "../arithmetic";
import { FaultWords, notOnOfferWords } from "../verdict-words";
import { AnswerKeys } from "./answer-keys";

const WORDS = wordsOf("adsumudiBoard");

interface AnswerFormProps {
  readonly card: Card;
  readonly level: Level;
  readonly operators: readonly Operator[];
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Called with anything that can be read, right or wrong, but for a right answer with a sign that is not on offer. */
  readonly onAnswer: (text: string, right: boolean) => void;
  /** Opens the picture of a wrong step, or is null while there is none to open. Left out, the step is corrected. */
  readonly onShowMe?: (() => void) | null;
}

/** A typed answer, which is checked before it is sent. */
export function AnswerForm({ card, level, operators, text, onChange, onAnswer, onShowMe }: AnswerFormProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; fault: Fault | "not-on-offer" } | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // Pressing twice is not two misses.
    if (tried?.text === text) return;
    const verdict = checkText(card, level, text);
    if (verdict.ok && stepsOf(verdict.expression).some(({ operator }) => !operators.includes(operator))) {
      setTried({ text, fault: "not-on-offer" });
      return;
    }
    if (!verdict.ok) setTried({ text, fault: verdict });
    if (verdict.ok || verdict.reason !== "unreadable") onAnswer(plainSum(text), verdict.ok);
  }

  function error(): ReactNode {
    if (!tried) return null;
    if (tried.fault === "not-on-offer") return notOnOfferWords(operators);
    const sum = onShowMe !== undefined && typedSlip(card, tried.text, { ok: false, ...tried.fault })?.sum;
    if (!sum) return <FaultWords fault={tried.fault} card={card} text={tried.text} />;
    function showMe(): void {
      setTried(null);
      onShowMe?.();
    }
    return (
      <span className="flex items-center justify-between gap-3">
        {WORDS.lookAgainAt({ sum: printStepSum(sum) })}
        {onShowMe && (
          <ChipButton className="shrink-0" onClick={showMe}>
            {WORDS.showMe}
          </ChipButton>
        )}
      </span>
    );
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4 short:grid-cols-[1fr_auto] short:gap-2">
      <Field
        ref={input}
        data-autofocus
        label={WORDS.yourAnswer}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        inputMode="none"
        {...SUM_BOX}
        error={error()}
      />
      <AnswerKeys {...{ card, operators, input, text, onChange }} />
      <Button type="submit" tone="main" className="short:col-start-2 short:row-start-1 short:mt-6 short:self-start">
        {WORDS.feed}
      </Button>
    </form>
  );
}
