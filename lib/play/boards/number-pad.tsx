import { Check, Delete } from "lucide-react";
import type { ReactNode } from "react";
import { readFraction } from "@/lib/math/fraction";
import { plainKey } from "@/lib/math/tokens";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { classNames } from "@/lib/ui/class-names";
import { useKeys } from "@/lib/ui/use-keys";

const WORDS = wordsOf("numberPad");

/** Five three-digit numbers multiply to fifteen digits. There is room for a sign and a bar as well. */
const LONGEST = 18;

/** The keys that have labels go under the digits, with Done last. */
const THREE_ROWS =
  "wide:grid-cols-5 wide:grid-rows-3 wide:*:[[aria-label]]:order-1 wide:*:data-done:order-2! wide:*:data-done:col-span-2";

interface NumberPadProps {
  readonly entered: string;
  readonly onChange: (entered: string) => void;
  readonly onConfirm: () => void;
  /** Rubbing out when there is nothing left gives up on the step. */
  readonly onCancel: () => void;
  /** On a wide screen it has three rows of keys, to leave room beside them. */
  readonly narrow?: boolean;
  /** In a dialog, Escape is the dialog's own. */
  readonly inDialog?: boolean;
}

/** For a whole number, a negative or a fraction. A real keyboard works it too. */
export function NumberPad({ entered, onChange, onConfirm, onCancel, narrow, inDialog }: NumberPadProps): ReactNode {
  const complete = readFraction(entered) !== null;
  const canTakeBar = /^-?\d+$/.test(entered);
  const add = (key: string): void => onChange((entered + key).slice(0, LONGEST));
  const flipSign = (): void => onChange(entered.startsWith("-") ? entered.slice(1) : `-${entered}`);
  const rubOut = (): void => (entered === "" ? onCancel() : onChange(entered.slice(0, -1)));

  useKeys(
    ({ key: pressed, target }) => {
      const key = plainKey(pressed);
      if (/^\d$/.test(key) || (key === "/" && canTakeBar)) return () => add(key);
      if (key === "-") return flipSign;
      if (key === "Backspace") return rubOut;
      if (key === "Escape" && !inDialog) return onCancel;
      // On one of the pad's own keys, Enter presses that key.
      const onPad = target instanceof Element && target.closest("[data-pad]") && target.matches(":focus-visible");
      return key === "Enter" && complete && !onPad ? onConfirm : undefined;
    },
    { inDialog },
  );

  const digits = (row: string): ReactNode =>
    [...row].map((digit) => (
      <Key key={digit} onClick={() => add(digit)}>
        {maths(digit)}
      </Key>
    ));

  return (
    <fieldset
      data-pad
      dir="ltr"
      aria-label={WORDS.name}
      className={classNames(
        "grid h-full min-w-0 grid-cols-7 grid-rows-2 gap-x-1 gap-y-2.5 tight:gap-y-2 pb-1 text-2xl tablet:gap-x-2 tablet:gap-y-3 roomy:text-3xl",
        narrow && THREE_ROWS,
      )}
    >
      {digits("12345")}
      <Key aria-label={WORDS.rubOut} onClick={rubOut}>
        <Delete />
      </Key>
      <Key aria-label={WORDS.done} data-done tone="main" disabled={!complete} onClick={onConfirm}>
        <Check strokeWidth={3.5} />
      </Key>
      {digits("67890")}
      <Key aria-label={WORDS.minus} onClick={flipSign}>
        −
      </Key>
      <Key aria-label={WORDS.bar} disabled={!canTakeBar} onClick={() => add("/")}>
        <span className="flex flex-col items-center gap-0.5">
          <span className="size-2.5 rounded-xs border-2" />
          <span className="w-5 border-t-2" />
          <span className="size-2.5 rounded-xs border-2" />
        </span>
      </Key>
    </fieldset>
  );
}

export function Key(key: Parameters<typeof Button>[0]): ReactNode {
  return <Button data-repeats size="small" className="min-w-0! px-0! text-[1em]!" {...key} />;
}
