import type { Card } from "@/lib/games/adsumudi/card";
import { DECK } from "@/lib/games/adsumudi/deck";
import { type CardReading, readCard } from "@/lib/games/adsumudi/read-card";
import type { Level } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { address, textIn, wholeNumber } from "@/lib/platform/query";
import { explain, quoted } from "./bad-input";
import { cardIn, levelIn, queryFor } from "./query";

const WORDS = wordsOf("cardProblems");

/** What is wrong with the form, and in which part. `text` picks out one of the numbers. */
export interface FormProblem {
  readonly field: "numbers" | "target" | "level" | "card";
  readonly message: string;
  readonly text?: string;
}

/** What an address asks of the look-up page. A form's address has a tidier one, `moveTo`, which is the one to share. */
export type LookUpRequest =
  | { readonly show: "form"; readonly mistake: FormProblem | null; readonly moveTo?: never }
  | { readonly show: "card"; readonly card: Card; readonly level: Level; readonly moveTo?: string };

export function readRequest(query: URLSearchParams): LookUpRequest {
  if (query.has("change") || !["numbers", "target", "card"].some((name) => query.has(name))) {
    return { show: "form", mistake: null };
  }
  const card = query.has("card") ? deckCard(textIn(query, "card")) : typedCard(query);
  if ("field" in card) return { show: "form", mistake: card };
  const level = levelIn(query);
  if (typeof level !== "string") return { show: "form", mistake: { field: "level", message: level.message } };

  if (query.getAll("numbers").length === 1 && !query.has("card")) return { show: "card", card, level };
  const moveTo = address("/solve", queryFor(card), { level: level === "easy" ? null : level });
  return { show: "card", card, level, moveTo };
}

/** What to put back in the form's boxes. Whatever does not fit shares the last one, so that nothing is lost. */
export function boxesIn(query: URLSearchParams, count: number): string[] {
  const given = query.getAll("numbers");
  const pieces = given.length === 1 ? (textIn(query, "numbers").match(/[^\s,;，；、،؛]+/g) ?? []) : given;
  return Array.from({ length: count }, (_, box) => pieces.slice(box, box < count - 1 ? box + 1 : undefined).join(" "));
}

function deckCard(text: string): Card | FormProblem {
  const card = DECK[(wholeNumber(text.normalize("NFKC").replace(/^[\s\p{Cf}]*(#|n\.?o\.?|رقم)/iu, "")) ?? 0) - 1];
  if (card) return card;
  const last = DECK.length;
  return {
    field: "card",
    message: text.trim() === "" ? WORDS.idMissing({ last }) : WORDS.unknownId({ text: quoted(text), last }),
  };
}

function typedCard(query: URLSearchParams): Card | FormProblem {
  const reading = crowdedBox(query) ?? cardIn(query);
  if (reading.ok) return reading.card;
  const { problem } = reading;
  const field = problem.code.startsWith("target") ? "target" : "numbers";
  return { field, message: explain(problem).message, ...("text" in problem && { text: problem.text }) };
}

/** A whole list may be pasted into one box. But beside other boxes, "1,5" is a decimal or a slip, not two numbers. */
function crowdedBox(query: URLSearchParams): CardReading | null {
  const filled = query.getAll("numbers").filter((box) => box.trim() !== "");
  const text = filled.length > 1 ? filled.find((box) => readCard(box, "0").ok) : undefined;
  return text === undefined ? null : { ok: false, problem: { code: "number-not-whole", text } };
}
