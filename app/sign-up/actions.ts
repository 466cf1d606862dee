"use server";

import { z } from "zod";
import { type Arrival, welcome } from "@/lib/adults/arrival";
import { doorTo } from "@/lib/adults/door";
import { emailSchema, newPasswordSchema } from "@/lib/adults/entries";
import { signUp } from "@/lib/adults/sign-up";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function signUpAction(input: unknown): Promise<Outcome<Arrival>> {
  const schema = z.object({ email: emailSchema, password: newPasswordSchema, next: z.string().optional() });
  return act(schema, input, async (db, _, typed) => welcome(db, await signUp(db, typed, await doorTo(typed.next))));
}
