import { type PauseCause, pauseInWords } from "@/lib/people/accounts/pause-words";
import { wordsOf } from "@/lib/platform/language/words";
import type { SignInFailure } from "../ask";

const WORDS = wordsOf("signInProblems");

/** Why a pupil was not signed in. `pausedBy` is what a pause at this step is for. */
export function problemInWords({ code, secondsLeft }: SignInFailure, pausedBy: PauseCause = "wrongTries"): string {
  if (secondsLeft) return pauseInWords(pausedBy, secondsLeft);
  return Object.entries(WORDS).find(([known]) => known === code)?.[1] ?? WORDS.other;
}
