"use server";

import { newClassSchema } from "@/lib/classes/inputs";
import { startClass } from "@/lib/classes/make";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function makeClass(input: unknown): Promise<Outcome<string>> {
  return act(newClassSchema, input, startClass);
}
