import { unstable_isUnrecognizedActionError } from "next/navigation";
import { useState, useTransition } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action, Failure, Outcome } from "@/lib/platform/refused";

const WORDS = wordsOf("actions");

/** Calls a server action. A lost connection, or a new build, is a failure like any other. */
export async function call<Input, Value>(action: Action<Input, Value>, input: Input): Promise<Outcome<Value>> {
  try {
    return await action(input);
  } catch (error) {
    const code = unstable_isUnrecognizedActionError(error) ? "outdated" : "unreachable";
    return { ok: false, code, message: WORDS[code] };
  }
}

interface ActionState<Input, Value> {
  /** `then` is called only if it succeeds. */
  run(input: Input, then?: (value: Value) => void | Promise<void>): void;
  readonly pending: boolean;
  readonly failure: Failure | null;
}

/** A server action for a form or a button. What was typed stays where it is when it fails. */
export function useAction<Input, Value>(action: Action<Input, Value>): ActionState<Input, Value> {
  const [pending, startTransition] = useTransition();
  const [failure, setFailure] = useState<Failure | null>(null);
  return {
    pending,
    failure,
    run(input, then) {
      if (pending) return;
      startTransition(async () => {
        const outcome = await call(action, input);
        setFailure(outcome.ok ? null : outcome);
        if (outcome.ok) await then?.(outcome.value);
      });
    },
  };
}
