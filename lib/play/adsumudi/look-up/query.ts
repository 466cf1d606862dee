import type { Card } from "@/lib/games/adsumudi/card";
import { type CardReading, readCard } from "@/lib/games/adsumudi/read-card";
import { LEVELS, type Level } from "@/lib/games/level";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { textIn } from "@/lib/platform/query";
import { type BadInput, badInput, quoted } from "./bad-input";

const WORDS = wordsOf("cardProblems");

export function cardIn(query: URLSearchParams): CardReading {
  return readCard(textIn(query, "numbers"), textIn(query, "target"));
}

/** Easy, unless the query names another. */
export function levelIn(query: URLSearchParams): Level | BadInput {
  const text = textIn(query, "level").trim() || "easy";
  const level = LEVELS.find((known) => known === text.toLowerCase());
  return (
    level ?? badInput("unknown-level", WORDS.unknownLevel({ text: quoted(text), levels: listed(LEVELS, "comma") }))
  );
}

export function queryFor({ numbers, target }: Card): URLSearchParams {
  return new URLSearchParams({ numbers: numbers.join(","), target: `${target}` });
}
