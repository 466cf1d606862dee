/** A member's name is stored in one form for every reader. One that the server made is worded as it is shown. */
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { SEAT_WORDS } from "@/lib/play/boards/table/names";

const WORDS = wordsOf("memberNames");

// Not translated: these are stored.
export const STORED_NAMES = { you: "You", computer: "Computer", teacher: "Teacher" } as const;

export function memberName(stored: string): string {
  if (stored === STORED_NAMES.computer) return SEAT_WORDS.computer;
  return stored === STORED_NAMES.teacher ? WORDS.teacher : nicknameWords(stored);
}
