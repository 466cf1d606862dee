"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { classesWorkSchema } from "@/lib/teaching/assignments/inputs";
import { setForClasses } from "@/lib/teaching/assignments/set";

export async function assignToClasses(input: unknown): Promise<Outcome<string[]>> {
  return act(classesWorkSchema, input, setForClasses);
}
