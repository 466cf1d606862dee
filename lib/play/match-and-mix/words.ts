import type { Pack } from "@/lib/games/fraction-packs";
import {
  type Arrangement,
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
import { wordsOf } from "@/lib/platform/language/words";
import { isYou } from "@/lib/play/boards/table/names";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { kindName } from "./cards/words";

const WORDS = wordsOf("matchAndMixTurn");
const MISSES = wordsOf("matchAndMixMisses");
const TABLE = wordsOf("matchAndMixTable");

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
  if (lit) return `${MISSES.yours({ yours })} ${lit.length > 0 ? MISSES.goesWhereLit : MISSES.goesNowhere}`;
  const namesKinds = misses.length > 1;
  if (tried.type === "under") return namesKinds ? MISSES.canGoWith({ yours }) : MISSES.canGo;

  const clashes = clashesAt(table, card, tried);
  const others = listed([...new Set(clashes.row.map((laid) => kindName(laid.card, pack, curriculum)))]);
  const [rule, kinds] = ((): [string, string] => {
    switch (brokenRules(table, card, tried)[0]) {
      case "must-match":
        return [MISSES.mustMatch, MISSES.rowHas({ others, yours })];
      case "must-mix":
        return [MISSES.mustMix, clashes.column.length > 0 ? MISSES.columnHas({ yours }) : MISSES.wouldJoin({ yours })];
      case "longer-than-three":
        return [MISSES.tooLong, MISSES.yours({ yours })];
      default:
        return [MISSES.sideBySide, MISSES.yours({ yours })];
    }
  })();
  return namesKinds ? `${rule} ${kinds}` : rule;
}

/** Rows and columns are counted from the top left of the empty places around the cards. */
export function rowAndColumn(table: Arrangement, place: Place): { row: number; column: number } {
  const from = (axis: keyof Place): number => place[axis] - Math.min(...table.map((laid) => laid[axis])) + 2;
  return { row: from("y"), column: from("x") };
}

/** All that a player who cannot see the table needs, to judge a place. */
export function describePlace(table: Arrangement, place: Place): string {
  if (table.length === 0) return WORDS.prompts.first;
  const lines = linesAt(table, place);
  const neighbours = (["row", "column"] as const).flatMap((line) => {
    const cards = lines[line].map(({ card }) => describeCard(card));
    if (cards.length === 0) return [];
    return TABLE.inLine[line]({ cards: cards.reduce((earlier, last) => TABLE.andCard({ earlier, last })) });
  });
  return [TABLE.layAt(rowAndColumn(table, place)), ...neighbours].join(" ");
}

/** How the last turn ended. `inFull` describes the card too, for a screen reader. */
export function lastTurnWords({ last, table, round }: View, names: readonly string[], inFull: boolean): string {
  if (!last) return "";
  const name = names[last.seat] ?? "";
  const { you, another } = WORDS;
  if (last.type === "under") return isYou(name) ? you.under : another.under({ name });
  if (last.type === "deal") return WORDS.dealt({ round: round + 1 });
  const laid = table.at(-1);
  if (!laid) return isYou(name) ? you.swept : another.swept({ name });

  const who = isYou(name) ? you : another;
  const points = listed(laid.awards.map((award) => WORDS.pointsFor[award]({ points: POINTS[award] })));
  if (inFull) {
    const turn = { name, points, card: describeCard(laid.card), ...rowAndColumn(table, laid) };
    return laid.awards.length > 0 ? who.scoredAt(turn) : who.laidAt(turn);
  }
  if (laid.awards.length === 0) return isYou(name) ? you.laid : another.laid({ name });
  const scored = { name, points: laid.awards.length > 1 ? pointsFor(laid.awards) : points };
  return who.scored(scored);
}

/** What is to be done now. */
export function promptWords({ phase, hand, table, round }: View, name: string): string {
  if (phase === "over") return WORDS.prompts.over;
  if (phase === "sweep") return WORDS.prompts.sweep;
  if (phase === "deal") return WORDS.prompts.roundOver({ round: round + 1 });
  if (!hand) return WORDS.prompts.waiting({ name });
  return table.length === 0 ? WORDS.prompts.first : WORDS.prompts.where;
}
