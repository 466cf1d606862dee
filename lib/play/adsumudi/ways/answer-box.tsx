import { type FormEvent, type ReactNode, useRef } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import { OPERATORS } from "@/lib/math/fraction";
import { LONGEST_TEXT } from "@/lib/math/read";
import { plainKey } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { classNames } from "@/lib/ui/class-names";
import { SUM_BOX } from "@/lib/ui/sum-box";
import { useKeys } from "@/lib/ui/use-keys";
import { AnswerKeys } from "../work/answer-keys";
import { ENTER_KEY, Shortcut } from "./shortcut";

const WORDS = wordsOf("adsumudiWays");

interface AnswerBoxProps {
  readonly card: Card;
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Says whether the text was taken. If not, it is left selected: to be mended, or typed over. */
  readonly onEnter: () => boolean;
  /** On a big screen with a mouse, and so a keyboard, the keys give up their room. */
  readonly presenting: boolean;
  readonly className?: string;
}

/** For typing one answer after another. */
export function AnswerBox({ card, text, onChange, onEnter, presenting, className }: AnswerBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (text.trim() === "") return;
    if (onEnter()) onChange("");
    else input.current?.select();
  }

  // Wherever a click has left the focus, typing goes on in the box.
  useKeys(({ written }) => {
    if (!/^[\d()+\-*/=]$/.test(plainKey(written))) return undefined;
    return () => {
      input.current?.focus();
      input.current?.setRangeText(written, input.current.selectionStart ?? 0, input.current.selectionEnd ?? 0, "end");
      onChange(input.current?.value ?? written);
    };
  });

  return (
    <form onSubmit={submit} className={classNames("flex shrink-0 flex-col gap-2.5 pb-1 tight:gap-0.5", className)}>
      <div className="flex gap-2">
        <input
          ref={input}
          // biome-ignore lint/a11y/noAutofocus: the box appears when it is time to type, often against the clock
          autoFocus
          aria-label={WORDS.answer}
          placeholder={WORDS.typeAnswer}
          value={text}
          maxLength={LONGEST_TEXT}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={({ key }) => key === "Escape" && onChange("")}
          inputMode="none"
          {...SUM_BOX}
          className="min-h-11 w-0 flex-1 rounded-xl border-2 border-ink bg-surface px-3 font-display font-semibold text-xl placeholder:font-normal placeholder:font-sans placeholder:text-soft roomy:min-h-14 roomy:text-4xl"
        />
        <Button type="submit" size="small" tone="main" className="mb-1 px-5! roomy:text-xl">
          {presenting && <Shortcut>{ENTER_KEY}</Shortcut>}
          {WORDS.add}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the cursor in the box while keys are tapped */}
      <div
        onMouseDown={(event) => event.preventDefault()}
        className={classNames(presenting && "roomy:not-pointer-coarse:hidden")}
      >
        <AnswerKeys operators={OPERATORS} {...{ card, input, text, onChange }} />
      </div>
    </form>
  );
}
