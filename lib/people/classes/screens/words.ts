/** What the reports and the letters say too, of long lists and of pupils who have left. */
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("roll");

export const LONG_LISTS = {
  batches: (size: number): string => WORDS.batches({ size }),
};

export const PAST_PUPILS = {
  get left(): string {
    return WORDS.left;
  },
  leftOn: (day: string): string => WORDS.leftOn({ day }),
};
