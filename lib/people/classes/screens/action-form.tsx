"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import type { Action } from "@/lib/platform/refused";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Problem } from "@/lib/ui/problem";
import type { Tone } from "@/lib/ui/tone";
import { useAction } from "@/lib/ui/use-action";

interface ActionFormProps<Input, Value> {
  readonly action: Action<Input, Value>;
  /** A function is called on sending, for what only the browser knows. */
  readonly input: Input | (() => Input);
  /** The button's words. */
  readonly submit: string;
  readonly tone?: Tone;
  readonly disabled?: boolean;
  /** Where to go once it is done. Without it, this page is read again. */
  readonly leaveFor?: (value: Value) => string;
  readonly onDone?: (value: Value) => void;
  readonly children?: ReactNode;
}

/** Some fields or words, the button that sends them, and the reason if that fails. */
export function ActionForm<Input extends object, Value>(props: ActionFormProps<Input, Value>): ReactNode {
  const { action, input, submit, tone = "main", disabled, leaveFor, onDone, children } = props;
  const { run, pending, failure } = useAction(action);
  const router = useRouter();

  function done(value: Value): Promise<void> | undefined {
    if (leaveFor) {
      // A new document, since the router would keep the layout of a class that may have just gone or changed hands.
      location.assign(localPath(leaveFor(value)));
      // It stays pending until the next page comes, so that a second tap cannot do the thing twice.
      return new Promise((resolve) => addEventListener("pagehide", () => resolve(), { once: true }));
    }
    router.refresh();
    onDone?.(value);
    return undefined;
  }

  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        run(typeof input === "function" ? input() : input, done);
      }}
    >
      {children}
      <Problem>{failure?.message}</Problem>
      <Button
        type="submit"
        size="small"
        tone={tone}
        disabled={disabled}
        aria-busy={pending}
        className="mb-1 self-start"
      >
        <span className="wrap-anywhere">{submit}</span>
      </Button>
    </form>
  );
}

interface ConfirmProps<Input, Value> extends Omit<ActionFormProps<Input, Value>, "onDone"> {
  /** The words on the chip that opens it. */
  readonly chip: ReactNode;
  readonly title: string;
}

/** A chip for a step that should not be taken by accident: it first says what will happen. */
export function Confirm<Input extends object, Value>({ chip, title, ...form }: ConfirmProps<Input, Value>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ChipButton onClick={() => setOpen(true)}>{chip}</ChipButton>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        <ActionForm {...form} onDone={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
