/** What other screens call the map and a place on it. */
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("mapNames");

export const MAP_WORDS = {
  get title(): string {
    return WORDS.title;
  },
  place: (number: number, land: string): string => WORDS.place({ number, land }),
};
