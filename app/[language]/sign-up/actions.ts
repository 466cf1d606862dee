"use server";

import { z } from "zod";
import { act } from "@/lib/people/accounts/action";
import { emailSchema, newPasswordSchema } from "@/lib/people/adults/inputs";
import { readSignUpRequest, signUp } from "@/lib/people/adults/sign-up";
import { type SignedInAdult, signInAdult } from "@/lib/people/adults/signed-in";
import type { Outcome } from "@/lib/platform/refused";

export async function signUpAction(input: unknown): Promise<Outcome<SignedInAdult>> {
  const schema = z.object({ email: emailSchema, password: newPasswordSchema, next: z.string().optional() });
  return act(schema, input, async (db, _, typed) =>
    signInAdult(db, await signUp(db, typed, await readSignUpRequest(typed.next))),
  );
}
