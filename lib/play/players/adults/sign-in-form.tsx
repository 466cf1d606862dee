"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { SignedInAdult } from "@/lib/people/adults/signed-in";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { arrive } from "@/lib/play/device/arrive";
import { pathForPlayer } from "@/lib/play/device/language";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { call } from "@/lib/ui/use-action";
import { Form } from "./form";
import { RecoveryCode } from "./recovery-code";

const WORDS = wordsOf("adultForm");

interface SignInFormProps {
  readonly action: Action<unknown, SignedInAdult>;
  readonly next: string;
  readonly button: string;
  /** Other ways in, over and under the form. */
  readonly above?: ReactNode;
  readonly below?: ReactNode;
  /** The form's entries. With none, there is no form. */
  readonly children: ReactNode;
}

/** A form that signs an adult in, shows any new recovery code, and takes them where they were going. */
export function SignInForm({ action, next, button, above, below, children }: SignInFormProps): ReactNode {
  const [withCode, setWithCode] = useState<SignedInAdult | null>(null);

  async function enter(signedIn: SignedInAdult): Promise<void> {
    await arrive(signedIn.profile);
    if (signedIn.recoveryCode) setWithCode(signedIn);
    else location.replace(pathForPlayer(signedIn.next));
  }

  if (withCode?.recoveryCode) {
    return (
      <Panel className="py-5 sm:p-6">
        <RecoveryCode code={withCode.recoveryCode} onKept={() => location.replace(pathForPlayer(withCode.next))} />
      </Panel>
    );
  }
  return (
    <>
      {above}
      {children && (
        <Panel className="py-5 sm:p-6">
          <Form action={action} extra={{ next }} button={button} onDone={enter}>
            {children}
          </Form>
        </Panel>
      )}
      {below}
    </>
  );
}

/** Finishes, on the device, a sign-in that the school's provider began. */
export function BackFromSchool({ action, next }: Pick<SignInFormProps, "action" | "next">): ReactNode {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    void call(action, { next }).then(async (outcome) => {
      if (!outcome.ok) return setProblem(outcome.message);
      await arrive(outcome.value.profile);
      location.replace(pathForPlayer(outcome.value.next));
    });
  }, [action, next]);
  return problem ? <Problem>{problem}</Problem> : <p role="status">{WORDS.signingIn}</p>;
}
