import { Delete } from "lucide-react";
import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Card, Level } from "@/lib/games/adsumudi/card";
import { checkText, type Fault } from "@/lib/games/adsumudi/check";
import type { Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { Button } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { FaultWords } from "../verdict-words";
import { Key } from "./number-pad";
import { OPERATOR_NAMES } from "./operator-row";

interface AnswerFormProps {
  readonly card: Card;
  readonly level: Level;
  readonly operators: readonly Operator[];
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Called with anything that can be read, right or wrong. */
  readonly onAnswer: (text: string, right: boolean) => void;
}

/** A typed answer. Phones bury × ÷ and brackets, and their keyboards hide the card, so it brings keys of its own. */
export function AnswerForm({ card, level, operators, text, onChange, onAnswer }: AnswerFormProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; fault: Fault } | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // Pressing twice is not two misses.
    if (tried?.text === text) return;
    const verdict = checkText(card, level, text);
    if (!verdict.ok) setTried({ text, fault: verdict });
    if (verdict.ok || verdict.reason !== "unreadable") onAnswer(text, verdict.ok);
  }

  /** At the cursor, in place of what is selected. With `null`, rubs out the number or sign before it. */
  function type(key: string | null): void {
    const [start, end] = [input.current?.selectionStart ?? text.length, input.current?.selectionEnd ?? text.length];
    const kept = text.slice(0, start);
    // Two numbers tapped in a row must not run together into a third.
    const gap = /\d$/.test(kept) && /^\d/.test(key ?? "") ? " " : "";
    const before = key !== null ? kept + gap + key : start < end ? kept : kept.replace(/\s*(\d+|\S)\s*$/u, "");
    flushSync(() => onChange(before + text.slice(end)));
    input.current?.setSelectionRange(before.length, before.length);
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Field
        ref={input}
        data-autofocus
        label="Your answer"
        value={text}
        onChange={(event) => onChange(event.target.value)}
        inputMode="none"
        autoComplete="off"
        spellCheck={false}
        error={tried && <FaultWords fault={tried.fault} card={card} text={tried.text} />}
      />
      <div className="grid grid-cols-6 gap-x-1.5 gap-y-3 text-2xl">
        {card.numbers.map((number, place) => (
          <Key key={place} tone="accent" onClick={() => type(`${number}`)}>
            {number}
          </Key>
        ))}
        <Key aria-label="Rub out" style={{ gridColumn: 6 }} onClick={() => type(null)}>
          <Delete />
        </Key>
        {operators.map((operator) => (
          <Key key={operator} aria-label={OPERATOR_NAMES[operator]} onClick={() => type(` ${SYMBOLS[operator]} `)}>
            {SYMBOLS[operator]}
          </Key>
        ))}
        <Key aria-label="Open bracket" onClick={() => type("(")}>
          (
        </Key>
        <Key aria-label="Close bracket" onClick={() => type(")")}>
          )
        </Key>
      </div>
      <Button type="submit" tone="main">
        Feed the monster
      </Button>
    </form>
  );
}
