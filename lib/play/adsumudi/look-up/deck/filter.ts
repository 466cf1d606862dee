import { STARS } from "@/lib/games/adsumudi/card";
import { wordsOf } from "@/lib/platform/language/words";
import { textIn, wholeNumber } from "@/lib/platform/query";
import type { CardFilter } from "../../bank/cards";
import { quoted } from "../bad-input";

const WORDS = wordsOf("cardDeck");

export interface FilterReading {
  readonly filter: CardFilter;
  /** What is wrong with each part that could not be read. Such a part filters nothing. */
  readonly mistakes: Partial<Record<keyof CardFilter, string>>;
}

export function filterIn(query: URLSearchParams): FilterReading {
  const numberIn = (name: string): number | undefined => wholeNumber(textIn(query, name)) ?? undefined;
  const stars = STARS.find((count) => count === numberIn("stars"));
  const filter = { stars, target: numberIn("target"), number: numberIn("number") };
  const mistakes: FilterReading["mistakes"] = {};
  for (const name of ["stars", "target", "number"] as const) {
    const text = textIn(query, name).trim();
    if (text === "" || filter[name] !== undefined) continue;
    mistakes[name] = WORDS[name === "stars" ? "notStars" : "notANumber"]({ text: quoted(text) });
  }
  return { filter, mistakes };
}
