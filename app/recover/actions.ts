"use server";

import { z } from "zod";
import { type Arrival, welcome } from "@/lib/adults/arrival";
import { emailSchema, newPasswordSchema, recoveryCodeSchema } from "@/lib/adults/entries";
import { nextPath } from "@/lib/adults/next-path";
import { recover } from "@/lib/adults/recovery";
import { act } from "@/lib/server/action";
import { clientAddress } from "@/lib/server/address";
import type { Outcome } from "@/lib/server/refused";

export async function recoverAction(input: unknown): Promise<Outcome<Arrival>> {
  const schema = z.object({
    email: emailSchema,
    code: recoveryCodeSchema,
    password: newPasswordSchema,
    next: z.string().optional(),
  });
  return act(schema, input, async (db, _, typed) =>
    welcome(db, { ...(await recover(db, typed, await clientAddress())), next: nextPath(typed.next) }),
  );
}
