"use server";

import { takePupils } from "@/lib/classes/handover";
import { takeOverSchema } from "@/lib/classes/inputs";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function takeOver(input: unknown): Promise<Outcome<void>> {
  return act(takeOverSchema, input, takePupils);
}
