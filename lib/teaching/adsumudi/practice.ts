import { type Card, LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { dealGiven } from "@/lib/games/adsumudi/practice/deal";
import { dealPractice } from "@/lib/games/adsumudi/practice/next-card";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import type { Level } from "@/lib/games/level";
import { seeded } from "@/lib/games/random";
import { OPERATORS, type Operator } from "@/lib/math/fraction";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { readCardLine } from "@/lib/play/adsumudi/look-up/card-line";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { signsListed } from "@/lib/play/undealable";
import { LARGEST_AMOUNT, type PracticeForm } from "@/lib/teaching/descriptor";
import { Fields } from "./practice-fields";
import { dealSheet } from "./print/worksheet-sheets";

const WORDS = wordsOf("cardPracticeForm");

interface Demands {
  readonly level?: Level;
  readonly operators?: readonly Operator[];
}

/** Cards written one to a line, each with an answer. Otherwise a sentence about the first line at fault. */
export function readTypedCards(text: string, { level = "easy", operators }: Demands): Card[] | string {
  const lines = text.split("\n").flatMap((line, index) => (line.trim() ? [{ line, number: index + 1 }] : []));
  if (lines.length === 0) return WORDS.typeACard;
  if (lines.length > LARGEST_AMOUNT) return WORDS.tooManyCards({ count: lines.length, most: LARGEST_AMOUNT });

  const cards: Card[] = [];
  for (const { line, number } of lines) {
    const card = readCardLine(line);
    if ("code" in card) return WORDS.inLine({ line: number, fault: card.message });
    if (dealGiven(card, level, operators ?? OPERATORS)?.level !== level) {
      return WORDS.inLine({ line: number, fault: noAnswerWords(card, level, operators) });
    }
    cards.push(card);
  }
  return cards;
}

function noAnswerWords({ numbers, target }: Card, level: Level, operators: Demands["operators"]): string {
  const asked = { target, numbers: listed(numbers), least: LEAST_SIZE[level] };
  const words = level === "easy" ? WORDS.noAnswer : WORDS.noLongAnswer;
  return operators ? words.withSigns({ ...asked, signs: signsListed(operators) }) : words.atAll(asked);
}

/** Dealing comes down a level where it must, and a teacher who named the level should hear of that first. */
function whyUnsettable(practice: CardPractice): string | null {
  const { level, focus } = practice;
  if (!level) return null;
  const dealt: Card[] = [];
  while (dealt.length < (focus?.kind === "cards" ? focus.cards.length : 1)) {
    const card = dealPractice(practice, level, dealt, seeded(1));
    if (LEAST_SIZE[card.level] < LEAST_SIZE[level]) {
      return WORDS.notAtLevel({ level: LEVEL_NAMES[level], lower: LEVEL_NAMES[card.level] });
    }
    dealt.push(card);
  }
  return null;
}

export const practiceForm: PracticeForm<CardPractice> = {
  get note() {
    return maths("+ − × ÷");
  },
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
      ? focus.cards.map(({ numbers, target }) => `${numbers.map(maths).join(" ")} = ${maths(target)}`).join("\n")
      : undefined,
  read({ practice, typed = "" }) {
    const { focus, operators } = practice;
    if (operators?.length === 0) return WORDS.chooseOperation;
    if (focus?.kind === "tables" && focus.tables.length === 0) return WORDS.chooseTable;
    if (focus?.kind !== "cards") return null;
    const read = readTypedCards(typed, practice);
    if (typeof read === "string") return read;
    const cards = read.map(({ numbers, target }) => ({ numbers: [...numbers], target }));
    return { practice: { ...practice, stars: undefined, focus: { kind: "cards", cards } }, amount: cards.length };
  },
  whyUnsettable,
  terms: ({ level, stars, operators }) => [
    level ? LEVEL_NAMES[level] : WORDS.terms.ownLevel,
    ...(stars?.length ? [WORDS.terms.stars({ stars: listed(stars) })] : []),
    ...(operators ? [WORDS.terms.only({ signs: signsListed(operators) })] : []),
  ],
  get worksheet() {
    return { about: WORDS.worksheet, deal: dealSheet };
  },
};
