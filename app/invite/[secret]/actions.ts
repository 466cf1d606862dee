"use server";

import { invitationSchema } from "@/lib/classes/inputs";
import { acceptInvitation } from "@/lib/classes/staff";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function joinClass(input: unknown): Promise<Outcome<string>> {
  return act(invitationSchema, input, acceptInvitation);
}
