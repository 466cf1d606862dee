"use client";

import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef, useState } from "react";
import { SHORTEST_PASSWORD } from "@/lib/people/adults/inputs";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action, Failure } from "@/lib/platform/refused";
import { Button } from "@/lib/ui/button";
import { Field } from "@/lib/ui/field";
import { Problem } from "@/lib/ui/problem";
import { useAction } from "@/lib/ui/use-action";

const WORDS = wordsOf("adultForm");

interface FormProps<Value> {
  readonly action: Action<unknown, Value>;
  /** Sent along with what was typed. */
  readonly extra?: object;
  readonly onDone: (value: Value) => void | Promise<void>;
  readonly button: string;
  readonly tone?: "main" | "plain";
  readonly children: ReactNode;
}

const Failed = createContext<Failure | null>(null);

/** Sends its entries to an action, and shows a refusal by the entry at fault. */
export function Form<Value>({ action, extra, onDone, button, tone = "main", children }: FormProps<Value>): ReactNode {
  const { run, pending, failure } = useAction(action);
  const form = useRef<HTMLFormElement>(null);
  // Until the script has loaded, the browser would send the form itself, to a page that cannot take it.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  useEffect(() => {
    if (failure) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [failure]);

  return (
    <form
      ref={form}
      method="post"
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        run({ ...Object.fromEntries(new FormData(event.currentTarget)), ...extra }, onDone);
      }}
    >
      <Failed value={failure}>{children}</Failed>
      {!pending && <Problem>{failure && !failure.field && failure.message}</Problem>}
      <Button type="submit" tone={tone} disabled={!ready} aria-busy={pending}>
        {pending ? WORDS.pending : button}
      </Button>
    </form>
  );
}

type EntryProps = ComponentProps<typeof Field> & { readonly name: string };

export function Entry(field: EntryProps): ReactNode {
  const failure = use(Failed);
  const error = failure?.field === field.name && failure.message;
  return (
    <Field required dir="ltr" autoCapitalize="none" autoCorrect="off" spellCheck={false} error={error} {...field} />
  );
}

export function EmailEntry({ note }: { readonly note?: string }): ReactNode {
  return <Entry name="email" label={WORDS.email} inputMode="email" autoComplete="username" note={note} />;
}

/** It can be shown, so that a new password need not be typed twice. */
export function PasswordEntry(field: Partial<EntryProps>): ReactNode {
  const [shown, setShown] = useState(false);
  const id = useId();
  return (
    <div className="relative">
      <Entry
        id={id}
        name="password"
        label={WORDS.password}
        autoComplete="current-password"
        type={shown ? "text" : "password"}
        {...field}
      />
      <button
        type="button"
        aria-controls={id}
        className="text-link absolute -top-5 inset-e-0 flex h-11 min-w-11 items-end justify-end pb-1 text-sm"
        onClick={() => setShown(!shown)}
      >
        {shown ? WORDS.hide : WORDS.show}
      </button>
    </div>
  );
}

export function NewPasswordEntry(field: { readonly name?: string; readonly label?: string }): ReactNode {
  const note = WORDS.newPasswordNote({ least: SHORTEST_PASSWORD });
  return <PasswordEntry autoComplete="new-password" note={note} {...field} />;
}
