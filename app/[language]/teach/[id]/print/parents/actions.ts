"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { letterLanguageSchema, setLetterLanguage } from "@/lib/teaching/letters/language";
import { forgetLetters, noteLetters, shownLettersSchema } from "@/lib/teaching/letters/printed";

export async function notePrinted(input: unknown): Promise<Outcome<void>> {
  return act(shownLettersSchema, input, noteLetters);
}

export async function forgetPrinted(input: unknown): Promise<Outcome<void>> {
  return act(shownLettersSchema, input, forgetLetters);
}

export async function setLanguage(input: unknown): Promise<Outcome<void>> {
  return act(letterLanguageSchema, input, setLetterLanguage);
}
