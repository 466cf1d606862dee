import type { Card } from "@/lib/games/fraction-card";
import { brokenRules, clashesAt, type Place, placesFor, pointsFor } from "@/lib/games/match-and-mix/arrangement";
import { misjudgedCard } from "@/lib/games/match-and-mix/attempts";
import type { Move, View } from "@/lib/games/match-and-mix/state";
import type { Curriculum } from "@/lib/learning/curriculum";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { kindName } from "@/lib/play/match-and-mix/cards/words";
import { showAddress } from "@/lib/play/pictures/address";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import type { Narrator } from "@/lib/teaching/narrator";
import type { MatchAndMixPicture } from "./picture";

const WORDS = wordsOf("fractionReplay");

export const matchAndMixNarrator = (curriculum?: Curriculum): Narrator<Move, View, MatchAndMixPicture> => ({
  scene(view, seat) {
    const { last, table, round, pack } = view;
    const laid = last?.type === "lay" ? table.at(-1) : undefined;
    const player = last?.seat === seat ? WORDS.own : WORDS.other;
    const turn = laid ? player.laid({ kind: kindName(laid.card, pack, curriculum) }) : player.putUnder;
    const words =
      !last || last.type === "deal" ? WORDS.dealt({ round: round + 1 }) : last.type === "sweep" ? player.swept : turn;
    return { part: "table", words, picture: pictureOf(view, laid) };
  },

  tell(move, before, after) {
    const { hand, pack, table } = before;
    if (!hand || (move.type !== "lay" && move.type !== "under" && move.type !== "show-me")) {
      const words = move.type === "sweep" ? WORDS.swept : WORDS.dealtNext;
      return [{ words, picture: pictureOf(after) }];
    }
    const named = (one: Card): string =>
      WORDS.card({ kind: kindName(one, pack, curriculum), drawn: describeCard(one) });
    const card = named(hand.card);
    if (move.type === "show-me") {
      const compared = table.find((laid) => laid.card === move.against);
      const words = WORDS.shown.asked({ card, other: named(move.against) });
      return [{ words, mark: "hint", picture: pictureOf(before, compared) }];
    }
    const picture = pictureOf(before);
    const other = misjudgedCard(table, hand.card, move);
    const explained = other && showAddress({ kind: "fractions", cards: [hand.card, other] });
    if (move.type === "under") {
      const places = placesFor(table, hand.card).length;
      if (places === 0 && hand.shown) return [{ words: WORDS.shown.putUnder({ card }), picture }];
      if (places === 0) return [{ words: WORDS.sawNoPlace({ card }), mark: "right", picture }];
      return [{ words: WORDS.missedPlaces({ card, places }), mark: "slip", explained, picture }];
    }

    const laid = after.table[table.length];
    if (!laid) {
      const words = triedWords(card, before, hand.card, move, curriculum);
      return [{ words, mark: "slip", explained, picture: pictureOf(before, move) }];
    }
    const onTable = { ...pictureOf(after, laid), held: null };
    const told = hand.lit ? WORDS.lit : hand.shown ? WORDS.shown : WORDS.unaided;
    const words = laid.awards.length > 0 ? told.scored({ card, points: pointsFor(laid.awards) }) : told.laid({ card });
    if (hand.shown && !hand.lit) return [{ words, picture: onTable }];
    return [{ words, mark: hand.lit ? "hint" : "right", picture: onTable }];
  },
});

/** `card` is the `held` card, in words. */
function triedWords(card: string, { table, pack }: View, held: Card, place: Place, curriculum?: Curriculum): string {
  const { row, column } = clashesAt(table, held, place);
  switch (brokenRules(table, held, place)[0]) {
    case "must-match":
      return WORDS.tried.inRow({
        card,
        kinds: listed([...new Set(row.map((laid) => kindName(laid.card, pack, curriculum)))]),
      });
    case "must-mix":
      return column.length > 0
        ? WORDS.tried.inColumn({ card, kind: kindName(held, pack, curriculum) })
        : WORDS.tried.joiningAlike({ card });
    case "longer-than-three":
      return WORDS.tried.tooLong({ card });
    default:
      return WORDS.tried.sideBySide({ card });
  }
}

function pictureOf({ table, hand }: View, lit?: Place): MatchAndMixPicture {
  return {
    game: "match-and-mix",
    table: table.map(({ x, y, card }) => ({ x, y, card })),
    held: hand?.card ?? null,
    lit: lit ? { x: lit.x, y: lit.y } : null,
  };
}
