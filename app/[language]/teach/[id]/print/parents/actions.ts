"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { forgetLetters, noteLetters, shownLettersSchema } from "@/lib/teaching/letters/printed";

export async function notePrinted(input: unknown): Promise<Outcome<void>> {
  return act(shownLettersSchema, input, noteLetters);
}

export async function forgetPrinted(input: unknown): Promise<Outcome<void>> {
  return act(shownLettersSchema, input, forgetLetters);
}
