"use client";

import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import { checkText } from "@/lib/games/adsumudi/check";
import type { Level } from "@/lib/games/level";
import { printExpression } from "@/lib/math/print";
import { localPath } from "@/lib/platform/language/local-path";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { Panel } from "@/lib/ui/panel";
import { SUM_BOX } from "@/lib/ui/sum-box";
import { FaultWords } from "../../verdict-words";

const WORDS = wordsOf("answerCheck");

interface AnswerCheckProps {
  readonly card: Card;
  readonly level: Level;
  /** Where the form goes without JavaScript, and what it takes along. */
  readonly path: string;
  readonly fields: Readonly<Record<string, string>>;
  /** The answer that came in the address. */
  readonly sent: string | null;
}

/** With JavaScript it answers on the spot, so that the hints that are open stay open. */
export function AnswerCheck({ card, level, path, fields, sent }: AnswerCheckProps): ReactNode {
  const [text, setText] = useState(sent);
  const verdict = text === null ? null : checkText(card, level, text);
  return (
    <form
      action={localPath(`${path}#check`)}
      onSubmit={(event) => {
        event.preventDefault();
        setText(`${new FormData(event.currentTarget).get("answer")}`);
      }}
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className="flex items-start gap-3">
        <Field
          label={WORDS.label}
          name="answer"
          note={WORDS.note}
          defaultValue={sent ?? ""}
          autoCapitalize="none"
          {...SUM_BOX}
          className="flex-1"
        />
        <Button type="submit" tone="accent" size="small" className="mt-6.5">
          {WORDS.check}
        </Button>
      </div>
      <div role="status">
        {verdict && (
          <Panel key={text} look="notice" className="mt-3 animate-rise">
            {verdict.ok ? (
              <span className="flex gap-2 font-medium text-good">
                <Check className="shrink-0" />
                <span>
                  {WORDS.right({ target: card.target, count: verdict.size })}{" "}
                  <span className="block font-display font-semibold text-ink text-xl">
                    {maths(`${printExpression(verdict.expression)} = ${card.target}`)}
                  </span>
                </span>
              </span>
            ) : (
              <FaultWords fault={verdict} card={card} text={text ?? ""} />
            )}
          </Panel>
        )}
      </div>
    </form>
  );
}
