import type { Card } from "@/lib/games/fraction-card";
import { brokenRules, clashesAt, type Place, placesFor, pointsFor } from "@/lib/games/match-and-mix/arrangement";
import { misjudgedCard } from "@/lib/games/match-and-mix/attempts";
import type { Move, View } from "@/lib/games/match-and-mix/state";
import type { Curriculum } from "@/lib/learning/curriculum";
import { listed } from "@/lib/platform/language/lists";
import { kindName } from "@/lib/play/match-and-mix/cards/words";
import { showAddress } from "@/lib/play/pictures/address";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import type { Narrator } from "@/lib/teaching/narrator";
import { amount } from "@/lib/ui/amount";
import type { MatchAndMixPicture } from "./picture";
import { SHOWN_WORDS } from "./words";

export const matchAndMixNarrator = (curriculum?: Curriculum): Narrator<Move, View, MatchAndMixPicture> => ({
  scene(view, seat) {
    const { last, table, round, pack } = view;
    const laid = last?.type === "lay" ? table.at(-1) : undefined;
    const who = last?.seat === seat ? "Their seat" : "Another player";
    const did = laid ? `laid ${kindName(laid.card, pack, curriculum)}` : "put a card under the pile";
    const words =
      !last || last.type === "deal"
        ? `Round ${round + 1} is dealt.`
        : `${who} ${last.type === "sweep" ? "swept the table" : did}.`;
    return { part: "table", words, picture: pictureOf(view, laid) };
  },

  tell(move, before, after) {
    const { hand, pack, table } = before;
    if (!hand || (move.type !== "lay" && move.type !== "under" && move.type !== "show-me")) {
      const words = move.type === "sweep" ? "Swept the table, since no card fitted." : "Dealt the next round.";
      return [{ words, picture: pictureOf(after) }];
    }
    const named = (one: Card): string => `${kindName(one, pack, curriculum)} (${describeCard(one)})`;
    const card = named(hand.card);
    if (move.type === "show-me") {
      const compared = table.find((laid) => laid.card === move.against);
      const words = SHOWN_WORDS.asked(card, named(move.against));
      return [{ words, mark: "hint", picture: pictureOf(before, compared) }];
    }
    const picture = pictureOf(before);
    const other = misjudgedCard(table, hand.card, move);
    const explained = other && showAddress({ kind: "fractions", cards: [hand.card, other] });
    if (move.type === "under") {
      const places = placesFor(table, hand.card).length;
      if (places === 0 && hand.shown) return [{ words: SHOWN_WORDS.putUnder(card), picture }];
      if (places === 0)
        return [{ words: `Saw that ${card} fitted nowhere, and put it under.`, mark: "right", picture }];
      return [
        {
          words: `Said that ${card} could not go. It fitted in ${amount(places, "place")}.`,
          mark: "slip",
          explained,
          picture,
        },
      ];
    }

    const laid = after.table[table.length];
    if (!laid) {
      const words = `Tried ${card} ${whyNot(before, hand.card, move, curriculum)}.`;
      return [{ words, mark: "slip", explained, picture: pictureOf(before, move) }];
    }
    const points = laid.awards.length > 0 ? amount(pointsFor(laid.awards), "point") : null;
    const onTable = { ...pictureOf(after, laid), held: null };
    if (hand.shown && !hand.lit)
      return [{ words: points ? SHOWN_WORDS.scored(card, points) : SHOWN_WORDS.laid(card), picture: onTable }];
    const words = `Laid ${card}${hand.lit ? " once the places were lit" : ""}${points ? `, for ${points}` : ""}.`;
    return [{ words, mark: hand.lit ? "hint" : "right", picture: onTable }];
  },
});

function whyNot({ table, pack }: View, card: Card, place: Place, curriculum?: Curriculum): string {
  const { row, column } = clashesAt(table, card, place);
  switch (brokenRules(table, card, place)[0]) {
    case "must-match":
      return `in a row with ${listed([...new Set(row.map((laid) => kindName(laid.card, pack, curriculum)))])}. A row must match`;
    case "must-mix":
      return `in a column with ${column.length > 0 ? kindName(card, pack, curriculum) : "two alike"} already. A column must mix`;
    case "longer-than-three":
      return "where it made a line longer than three";
    default:
      return "where it put two threes side by side";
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
