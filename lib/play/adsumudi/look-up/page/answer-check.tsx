"use client";

import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import { checkText } from "@/lib/games/adsumudi/check";
import type { Level } from "@/lib/games/level";
import { printExpression } from "@/lib/math/print";
import { localPath } from "@/lib/platform/language/local-path";
import { Button } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { Panel } from "@/lib/ui/panel";
import { counted } from "../../level-words";
import { FaultWords } from "../../verdict-words";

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
          label="Our answer"
          name="answer"
          note="Type x for times and / for divide."
          defaultValue={sent ?? ""}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          className="flex-1"
        />
        <Button type="submit" tone="accent" size="small" className="mt-6.5">
          Check
        </Button>
      </div>
      <div role="status">
        {verdict && (
          <Panel key={text} look="notice" className="mt-3 animate-rise">
            {verdict.ok ? (
              <span className="flex gap-2 font-medium text-good">
                <Check className="shrink-0" />
                <span>
                  Yes! That makes {card.target} with {counted(verdict.size, "number")}.{" "}
                  <span className="block font-display font-semibold text-ink text-xl">
                    {printExpression(verdict.expression)} = {card.target}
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
