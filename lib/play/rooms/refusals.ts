/**
 * The refusals that may be made outside their reader's own request: in a batch of moves, by a timer, or for a stream.
 * The code alone says which it is, so that a screen can word it again in its own language.
 */
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import type { Closing } from "./protocol";

const WORDS = wordsOf("roomRefusals");

export function refusedInRoom(code: keyof typeof WORDS): Refused {
  return new Refused(code, WORDS[code]);
}

export function inReadersWords({ code, message }: Closing): Closing {
  const messages: Readonly<Record<string, string>> = WORDS;
  return { code, message: messages[code] ?? message };
}
