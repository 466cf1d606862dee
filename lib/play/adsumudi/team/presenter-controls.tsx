import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { checkText, type Fault } from "@/lib/games/adsumudi/check";
import { plainKey, plainSum } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { SUM_BOX } from "@/lib/ui/sum-box";
import { type KeyPress, useKeys } from "@/lib/ui/use-keys";
import { HintWords } from "../hint-words";
import { FaultWords } from "../verdict-words";
import { ENTER_KEY, Shortcut } from "../ways/shortcut";
import type { Team } from "./use-team";

const WORDS = wordsOf("adsumudiTeam");

export interface Onward {
  readonly label: string;
  readonly go: () => void;
}

interface PresenterControlsProps {
  readonly team: Team;
  readonly onward: Onward | null;
  readonly paused: boolean;
}

/** One person runs the game from the keyboard. No answer has an H or an N in it, so those keys work while typing. */
export function PresenterControls({ team, onward, paused }: PresenterControlsProps): ReactNode {
  const { card, level, hints } = team.work;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [tried, setTried] = useState<{ text: string; fault: Fault } | null>(null);
  const hint = hints.at(-1);

  function check(event: FormEvent): void {
    event.preventDefault();
    // Pressing twice is not two misses.
    if (tried?.text === text) return;
    const verdict = checkText(card, level, text);
    setTried(verdict.ok ? null : { text, fault: verdict });
    team.move({ type: "write", text: plainSum(text) });
    // The next answer that is called out types over this one.
    input.current?.select();
  }

  function askForHint(): void {
    setTried(null);
    team.hint();
  }

  function actionFor({ key }: KeyPress): (() => void) | undefined {
    if (paused) return undefined;
    if (key.toLowerCase() === "h" && team.working) return askForHint;
    return key.toLowerCase() === "n" ? onward?.go : undefined;
  }
  useKeys(
    (press) => {
      if (!/^[\d(-]$/.test(plainKey(press.written))) return actionFor(press);
      // The key then lands in the box, wherever a click has left the focus.
      input.current?.focus();
      return undefined;
    },
    { whileTyping: true },
  );

  return (
    <form
      onSubmit={check}
      className="grid shrink-0 grid-cols-1 gap-2 pb-1 tight:gap-1 short:grid-cols-[minmax(0,1fr)_auto]"
    >
      {team.working && (
        <>
          <div
            role="status"
            data-read=""
            className="col-span-full text-sm leading-snug tight:text-xs tablet:min-h-[2lh] tablet:text-lg roomy:text-2xl"
          >
            {tried ? (
              <FaultWords fault={tried.fault} card={card} text={tried.text} />
            ) : (
              hint && <HintWords hint={hint} target={card.target} />
            )}
          </div>
          <Field
            autoFocus
            ref={input}
            label={WORDS.typeCalled}
            value={text}
            {...SUM_BOX}
            onChange={(event) => setText(event.target.value)}
            className="short:[&_label>span]:sr-only roomy:[&_input]:text-3xl"
          />
        </>
      )}
      <div className="flex gap-2 *:flex-auto only:col-span-full short:gap-1 short:*:px-2 short:*:text-base">
        {team.working && (
          <>
            <KeyButton type="submit" tone="main" shortcut={ENTER_KEY}>
              {WORDS.check}
            </KeyButton>
            <KeyButton shortcut="H" onClick={askForHint}>
              {WORDS.hint}
            </KeyButton>
          </>
        )}
        {onward && (
          <KeyButton tone={team.working ? "plain" : "main"} shortcut="N" onClick={onward.go}>
            {onward.label}
          </KeyButton>
        )}
      </div>
    </form>
  );
}

function KeyButton({ shortcut, children, ...button }: { shortcut: string } & Parameters<typeof Button>[0]): ReactNode {
  return (
    <Button aria-keyshortcuts={shortcut} {...button}>
      <Shortcut>{shortcut}</Shortcut>
      {children}
    </Button>
  );
}
