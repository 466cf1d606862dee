import { wordsOf } from "@/lib/platform/language/words";

/** What Home says of who is playing. */
export const WHO_WORDS = wordsOf("playerChips");
