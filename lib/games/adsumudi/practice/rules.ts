import { OPERATORS, type Operator } from "@/lib/math/fraction";
import type { PracticeRules, Undealable } from "../../descriptor";
import type { GameRecord } from "../../game";
import { seeded } from "../../random";
import { replay } from "../../record";
import { LEAST_SIZE } from "../card";
import { cardKey } from "../draw";
import { countsAsWork } from "../solo/credit";
import { type SoloMove, type SoloSetup, solo, soloRulesOf } from "../solo/rules";
import { dealGiven, dealWanted } from "./deal";
import { isSum, LARGEST_TARGET, resultOf } from "./need";
import { isOpenPractice } from "./next-card";
import { type CardPractice, cardPracticeSchema, type Focus } from "./schema";
import { isStrategy } from "./strategies";

export const cardPractice = {
  schema: cardPracticeSchema,
  whyUndealable: (practice) => (isOpenPractice(practice) ? null : whyNoCard(practice)),
  fulfils({ record }, practice) {
    if (record.game !== solo.id) return false;
    const card = replay(soloRulesOf(record), record as GameRecord<SoloSetup, SoloMove>);
    const { level, deck } = card.setup;
    // Dealing for a focus comes down a level where it must, which is not the pupil's doing.
    const lowered = deck === "practice" && !isOpenPractice(practice);
    return countsAsWork(card) && (lowered || LEAST_SIZE[level] >= LEAST_SIZE[practice.level ?? "easy"]);
  },
  questions({ focus }) {
    if (focus?.kind !== "cards") return null;
    return { count: new Set(focus.cards.map(cardKey)).size, keyOf: ({ card }: SoloSetup) => cardKey(card) };
  },
} satisfies PracticeRules<CardPractice>;

/** Dealing comes down a level where it must, so a practice that can be dealt at Easy suits every pupil. */
function whyNoCard({ level = "easy", stars = [], operators: chosen, focus }: CardPractice): Undealable | null {
  const operators = chosen ?? OPERATORS;
  if (focus?.kind === "cards") {
    const card = focus.cards.find((each) => !dealGiven(each, "easy", operators));
    const only = operators.length < OPERATORS.length ? operators : undefined;
    return card ? { code: "no-answer", ...card, only } : null;
  }

  const lacking = focus && operationsFor(focus).find((any) => !any.some((operator) => operators.includes(operator)));
  if (lacking) return { code: "lacks-operation", anyOf: lacking };
  if (isStrategy(focus)) return null;
  if (focus?.kind === "facts" && focus.facts.every((fact) => resultOf(fact) === null)) {
    return { code: "fact-out-of-range", largest: LARGEST_TARGET };
  }
  const wanted = { level, operators, stars, need: focus };
  if (dealWanted(wanted, [], seeded(1))) return null;
  if (stars.length > 0 && dealWanted({ ...wanted, stars: [] }, [], seeded(1))) {
    return { code: "not-with-stars" };
  }
  return { code: "never-needed" };
}

/** One from each of these lists must be on offer. */
function operationsFor(need: Exclude<Focus, { kind: "cards" }>): Operator[][] {
  switch (need.kind) {
    case "facts":
      return [[...new Set(need.facts.map(({ operator }) => operator))]];
    case "tables":
      return [["*", "/"]];
    case "operation":
      return [[need.operator]];
    case "work-backwards":
      return [OPERATORS.filter(isSum), ["*"]];
    case "make-ones":
      return [["-"], ["*"]];
    case "brackets":
      return [OPERATORS.filter(isSum), ["*", "/"]];
    case "carrying":
      return [["+"]];
    case "exchanging":
      return [["-"]];
  }
}
