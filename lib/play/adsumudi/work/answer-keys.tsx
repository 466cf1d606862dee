import { Delete } from "lucide-react";
import type { ReactNode, RefObject } from "react";
import { flushSync } from "react-dom";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Key } from "@/lib/play/boards/number-pad";

const WORDS = wordsOf("adsumudiKeys");

interface AnswerKeysProps {
  readonly card: Card;
  readonly operators: readonly Operator[];
  /** The box that they type in. */
  readonly input: RefObject<HTMLInputElement | null>;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** Phones bury × ÷ and brackets, and their keyboards hide the card, so a typed answer has keys of its own. */
export function AnswerKeys({ card, operators, input, text, onChange }: AnswerKeysProps): ReactNode {
  /** At the cursor, in place of what is selected. With `null`, rubs out the number or sign before it. */
  function type(key: string | null): void {
    const [start, end] = [input.current?.selectionStart ?? text.length, input.current?.selectionEnd ?? text.length];
    const kept = text.slice(0, start);
    // Two numbers tapped in a row must not run together into a third.
    const gap = /\p{Nd}$/u.test(kept) && /^\p{Nd}/u.test(key ?? "") ? " " : "";
    const before = key !== null ? kept + gap + key : start < end ? kept : kept.replace(/\s*(\p{Nd}+|\S)\s*$/u, "");
    flushSync(() => onChange(before + text.slice(end)));
    input.current?.setSelectionRange(before.length, before.length);
  }

  return (
    <div
      dir="ltr"
      className="grid grid-cols-6 col-span-full gap-x-1.5 gap-y-3 tight:gap-x-[3px] tight:gap-y-2 text-2xl cramped:text-base"
    >
      {card.numbers.map((number, place) => (
        <Key key={place} tone="accent" onClick={() => type(maths(number))}>
          {maths(number)}
        </Key>
      ))}
      <Key aria-label={WORDS.rubOut} style={{ gridColumn: 6 }} onClick={() => type(null)}>
        <Delete />
      </Key>
      {operators.map((operator) => (
        <Key
          key={operator}
          aria-label={WORDS.operators[operator]}
          onClick={() => type(` ${maths(SYMBOLS[operator])} `)}
        >
          {maths(SYMBOLS[operator])}
        </Key>
      ))}
      <Key aria-label={WORDS.openBracket} onClick={() => type("(")}>
        (
      </Key>
      <Key aria-label={WORDS.closeBracket} onClick={() => type(")")}>
        )
      </Key>
    </div>
  );
}
