"use client";

import { type ReactNode, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { deviceTimeZone } from "@/lib/platform/time-zone";
import { Field } from "@/lib/ui/field";
import { useEarlyTyping } from "@/lib/ui/use-early-typing";
import type { ActionFor, newClassSchema } from "../inputs";
import { LONGEST_NAME } from "../name";
import { classAddress } from "../pages";
import { ActionForm } from "./action-form";

const WORDS = wordsOf("newClass");

export type MakeClass = ActionFor<typeof newClassSchema, string>;

interface NewClassProps {
  readonly makeClass: MakeClass;
  /** Stays on this page afterwards. Otherwise it goes on to Add pupils. */
  readonly stay?: boolean;
}

export function NewClass({ makeClass, stay }: NewClassProps): ReactNode {
  const [name, setName] = useState("");
  const box = useEarlyTyping(setName);
  return (
    <ActionForm
      action={makeClass}
      input={() => ({ name, timeZone: deviceTimeZone() })}
      submit={WORDS.submit}
      tone={stay ? "plain" : "main"}
      leaveFor={stay ? undefined : (id) => classAddress(id, "import")}
      onDone={() => setName("")}
    >
      <Field
        label={WORDS.name}
        placeholder={WORDS.example}
        dir="auto"
        required
        maxLength={LONGEST_NAME}
        autoComplete="off"
        ref={box}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </ActionForm>
  );
}
