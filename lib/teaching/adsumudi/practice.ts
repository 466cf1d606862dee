import { type Card, LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { dealGiven } from "@/lib/games/adsumudi/practice/deal";
import { dealPractice } from "@/lib/games/adsumudi/practice/next-card";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import type { Level } from "@/lib/games/level";
import { seeded } from "@/lib/games/random";
import { OPERATORS, type Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { readCardLine } from "@/lib/play/adsumudi/look-up/card-line";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { LARGEST_AMOUNT, type PracticeForm } from "@/lib/teaching/descriptor";
import { Fields } from "./practice-fields";
import { dealSheet } from "./print/worksheet-sheets";

interface Demands {
  readonly level?: Level;
  readonly operators?: readonly Operator[];
}

/** Cards written one to a line, each with an answer. Otherwise a sentence about the first line at fault. */
export function readTypedCards(text: string, { level = "easy", operators }: Demands): Card[] | string {
  const lines = text.split("\n").flatMap((line, index) => (line.trim() ? [{ line, number: index + 1 }] : []));
  if (lines.length === 0) return "Type a card, such as 10 2 13 6 4 = 15.";
  if (lines.length > LARGEST_AMOUNT) return `That is ${lines.length} cards. Type up to ${LARGEST_AMOUNT}.`;

  const cards: Card[] = [];
  for (const { line, number } of lines) {
    const card = readCardLine(line);
    if ("code" in card) return `Line ${number}: ${card.message}`;
    if (dealGiven(card, level, operators ?? OPERATORS)?.level !== level) {
      const size = level === "easy" ? "" : ` using at least ${LEAST_SIZE[level]} numbers`;
      const signs = operators ? ` with only ${listed(operators.map((each) => SYMBOLS[each]))}` : "";
      return `Line ${number}: ${card.target} cannot be made from ${listed(card.numbers)}${size}${signs}.`;
    }
    cards.push(card);
  }
  return cards;
}

/** Dealing comes down a level where it must, and a teacher who named the level should hear of that first. */
function whyUnsettable(practice: CardPractice): string | null {
  const { level, focus } = practice;
  if (!level) return null;
  const dealt: Card[] = [];
  while (dealt.length < (focus?.kind === "cards" ? focus.cards.length : 1)) {
    const card = dealPractice(practice, level, dealt, seeded(1));
    if (LEAST_SIZE[card.level] < LEAST_SIZE[level]) {
      return `Those cards cannot be played at ${LEVEL_NAMES[level]}. Choose ${LEVEL_NAMES[card.level]}, or their own level.`;
    }
    dealt.push(card);
  }
  return null;
}

export const practiceForm: PracticeForm<CardPractice> = {
  note: "+ − × ÷",
  usual: { practice: { game: "adsumudi" }, amount: "10" },
  forTopic(topic) {
    if (topic.kind === "totals" || topic.kind === "fractions") return null;
    if (topic.kind === "order") return { game: "adsumudi", level: "medium", focus: { kind: "brackets" } };
    if (topic.kind === "operation") return { game: "adsumudi", focus: { kind: topic.kind, operator: topic.operator } };
    const { skill: _, ...focus } = topic;
    return { game: "adsumudi", focus };
  },
  Fields,
  typedIn: ({ focus }) =>
    focus?.kind === "cards"
      ? focus.cards.map(({ numbers, target }) => `${numbers.join(" ")} = ${target}`).join("\n")
      : undefined,
  read({ practice, typed = "" }) {
    const { focus, operators } = practice;
    if (operators?.length === 0) return "Choose at least one operation.";
    if (focus?.kind === "tables" && focus.tables.length === 0) return "Choose at least one times table.";
    if (focus?.kind !== "cards") return null;
    const read = readTypedCards(typed, practice);
    if (typeof read === "string") return read;
    const cards = read.map(({ numbers, target }) => ({ numbers: [...numbers], target }));
    return { practice: { ...practice, stars: undefined, focus: { kind: "cards", cards } }, amount: cards.length };
  },
  whyUnsettable,
  terms: ({ level, stars, operators }) => [
    level ? LEVEL_NAMES[level] : "Their own level",
    ...(stars?.length ? [`${listed(stars)} star cards`] : []),
    ...(operators ? [`Only ${listed(operators.map((each) => SYMBOLS[each]))}`] : []),
  ],
  worksheet: { about: "Cards at any level, with room for working and QR codes to hints.", deal: dealSheet },
};
