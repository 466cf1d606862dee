import { wordsOf } from "@/lib/platform/language/words";

/** What the reports and the letters say too, of long lists and of pupils who have left. */
export const ROLL_WORDS = wordsOf("roll");
