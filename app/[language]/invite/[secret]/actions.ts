"use server";

import { act } from "@/lib/people/accounts/action";
import { invitationSchema } from "@/lib/people/classes/inputs";
import { acceptInvitation } from "@/lib/people/classes/staff";
import type { Outcome } from "@/lib/platform/refused";

export async function joinClass(input: unknown): Promise<Outcome<string[]>> {
  return act(invitationSchema, input, acceptInvitation);
}
