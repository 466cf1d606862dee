"use server";

import { z } from "zod";
import { act } from "@/lib/people/accounts/action";
import { nextPath } from "@/lib/people/accounts/next-path";
import { emailSchema, newPasswordSchema, recoveryCodeSchema } from "@/lib/people/adults/inputs";
import { recover } from "@/lib/people/adults/recovery";
import { type SignedInAdult, signInAdult } from "@/lib/people/adults/signed-in";
import { clientAddress } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";

export async function recoverAction(input: unknown): Promise<Outcome<SignedInAdult>> {
  const schema = z.object({
    email: emailSchema,
    code: recoveryCodeSchema,
    password: newPasswordSchema,
    next: z.string().optional(),
  });
  return act(schema, input, async (db, _, typed) =>
    signInAdult(db, { ...(await recover(db, typed, await clientAddress())), next: nextPath(typed.next) }),
  );
}
