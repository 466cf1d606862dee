"use server";

import { act } from "@/lib/people/accounts/action";
import { takePupils } from "@/lib/people/classes/handover";
import { takeOverSchema } from "@/lib/people/classes/inputs";
import type { Outcome } from "@/lib/platform/refused";

export async function takeOver(input: unknown): Promise<Outcome<void>> {
  return act(takeOverSchema, input, takePupils);
}
