/** Deals the worksheet that an address asks for, in whichever game its practice names. */
import { FAMILIES } from "@/lib/games/list";
import type { Practice } from "@/lib/games/practice";
import { wordsOf } from "@/lib/platform/language/words";
import { textIn, wholeNumber } from "@/lib/platform/query";
import { gameOf } from "@/lib/play/list";
import { formFor } from "@/lib/teaching/list";
import { readPractice } from "@/lib/teaching/practice-address";
import type { Worksheet, WorksheetAsked } from "@/lib/teaching/worksheet";

const WORDS = wordsOf("worksheet");

/** An address with no practice is from when only the first game had worksheets. */
const FIRST_GAME = JSON.stringify({ game: FAMILIES[0] });

export interface DealtWorksheet extends Worksheet {
  readonly practice: Practice;
  readonly seed: number;
}

/** Otherwise a sentence saying why it cannot be printed. */
export function worksheetAt(page: Pick<WorksheetAsked, "query" | "url" | "curriculum">): DealtWorksheet | string {
  const practice = readPractice(page.query.get("practice") ?? FIRST_GAME);
  if (!practice) return WORDS.unreadable;
  const seed = wholeNumber(textIn(page.query, "seed"));
  if (seed === null) return WORDS.badSeed;
  const dealt = formFor(practice).worksheet?.deal({ ...page, practice, seed });
  if (!dealt) return WORDS.none({ game: gameOf(practice.game).name });
  return typeof dealt === "string" ? dealt : { ...dealt, practice, seed };
}
