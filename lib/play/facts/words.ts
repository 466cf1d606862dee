import { wordsOf } from "@/lib/platform/language/words";

/** What other pages say of the charts. */
export const FACTS_WORDS = wordsOf("facts");
