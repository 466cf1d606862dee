import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { SOLO } from "@/lib/play/records/sync-protocol";
import type { RecordRow } from "../storage";

const WORDS = wordsOf("recordCounts");

/** "3 cards and 1 game". To a player, a solo record is a card. */
export function countInWords(rows: readonly RecordRow[]): string {
  const cards = rows.filter(({ record }) => record.game === SOLO).length;
  const games = rows.length - cards;
  return listed(
    [cards > 0 ? WORDS.cards({ count: cards }) : [], games > 0 ? WORDS.games({ count: games }) : []].flat(),
  );
}
