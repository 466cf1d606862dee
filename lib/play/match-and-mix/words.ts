import type { Pack } from "@/lib/games/fraction-packs";
import {
  type Arrangement,
  type Award,
  brokenRules,
  clashesAt,
  linesAt,
  type Place,
  POINTS,
  pointsFor,
} from "@/lib/games/match-and-mix/arrangement";
import type { Hand, View } from "@/lib/games/match-and-mix/state";
import type { Curriculum } from "@/lib/learning/curriculum";
import { listed } from "@/lib/platform/language/lists";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { kindName } from "./cards/words";

/** A label for the table, and the words for a sentence. */
export const AWARD_WORDS: Readonly<Record<Award, { readonly label: string; readonly reason: string }>> = {
  row: { label: "row of three", reason: "a row of three" },
  column: { label: "column of three", reason: "a column of three" },
  "both-ways": { label: "match and mix", reason: "a match and mix" },
  "first-out": { label: "first out", reason: "being first out" },
  "second-out": { label: "second out", reason: "being second out" },
};

/** After a wrong try: first the rule alone, then the kinds, and then where to look. */
export function missWords(
  table: Arrangement,
  { card, misses, lit }: Hand,
  pack: Pack,
  curriculum?: Curriculum,
): string | null {
  const tried = misses.at(-1);
  if (!tried) return null;
  const yours = kindName(card, pack, curriculum);
  if (lit)
    return `Yours is ${yours}. ${lit.length > 0 ? "It can go where the table is lit." : "No place takes it, so it can’t go."}`;
  const namesKinds = misses.length > 1;
  if (tried.type === "under") {
    return namesKinds
      ? `It can go. Yours is ${yours}: find a row of ${yours}, or a column without.`
      : "It can go. A card goes under only when it fits nowhere.";
  }

  const clashes = clashesAt(table, card, tried);
  const others = listed([...new Set(clashes.row.map((laid) => kindName(laid.card, pack, curriculum)))]);
  const [rule, kinds] = ((): [string, string] => {
    switch (brokenRules(table, card, tried)[0]) {
      case "must-match":
        return ["A row must match.", `This row has ${others}; yours is ${yours}.`];
      case "must-mix":
        return clashes.column.length > 0
          ? ["A column must mix.", `Yours is ${yours}, and this column has ${yours} already.`]
          : ["A column must mix.", `Yours is ${yours}, but it would join two that are alike.`];
      case "longer-than-three":
        return ["No line can be longer than three.", `Yours is ${yours}.`];
      default:
        return ["Two threes can’t lie side by side.", `Yours is ${yours}.`];
    }
  })();
  return namesKinds ? `${rule} ${kinds}` : rule;
}

/** Rows and columns are counted from the top left of the empty places around the cards. */
export function placeName(table: Arrangement, place: Place): string {
  const from = (axis: keyof Place): number => place[axis] - Math.min(...table.map((laid) => laid[axis])) + 2;
  return `row ${from("y")}, column ${from("x")}`;
}

/** All that a player who cannot see the table needs, to judge a place. */
export function describePlace(table: Arrangement, place: Place): string {
  if (table.length === 0) return "Lay the first card";
  const lines = Object.entries(linesAt(table, place)).flatMap(([line, cards]) =>
    cards.length > 0 ? [`In a ${line} with ${cards.map(({ card }) => describeCard(card)).join("; and ")}.`] : [],
  );
  return [`Lay at ${placeName(table, place)}.`, ...lines].join(" ");
}

/** How the last turn ended. `inFull` describes the card too, for a screen reader. */
export function lastTurnWords({ last, table, round }: View, names: readonly string[], inFull: boolean): string {
  if (!last) return "";
  const who = names[last.seat];
  if (last.type === "under") return `${who} put a card under the pile.`;
  if (last.type === "deal") return `Round ${round + 1} is dealt.`;
  const laid = table.at(-1);
  if (!laid) return `${who} swept the table.`;
  const points = listed(laid.awards.map((award) => `${POINTS[award]} for ${AWARD_WORDS[award].reason}`));
  if (!inFull)
    return `${who} ${points ? `scored ${laid.awards.length > 1 ? pointsFor(laid.awards) : points}` : "laid a card"}.`;
  return `${who} laid ${describeCard(laid.card)}, at ${placeName(table, laid)}${points && `, and scored ${points}`}.`;
}

/** What is to be done now. */
export function promptWords({ phase, hand, table, round }: View, name: string): string {
  if (phase === "over") return "Every card is laid.";
  if (phase === "sweep") return "No card fits anywhere!";
  if (phase === "deal") return `Round ${round + 1} is over.`;
  if (!hand) return `Waiting for ${name}`;
  return table.length === 0 ? "Lay the first card" : "Where does it go?";
}
