import { z } from "zod";
import { PACK_NAMES, PACKS } from "../fraction-packs";
import { playerSchema, type Schemas } from "../table/schema";
import { FEWEST_CARDS } from "./rules";
import { type Move, type Options, ROUNDS, SEATS, type Setup } from "./state";

const pack = z.enum(PACK_NAMES);
const CARDS = [...new Set(Object.values(PACKS).flat())];

/** A deal need not be the whole pack, which may have grown since. */
// Not translated: only a faulty record or request fails this.
const deal = z
  .array(z.literal(CARDS))
  .min(FEWEST_CARDS)
  .max(CARDS.length)
  .refine((cards) => new Set(cards).size === cards.length, "A card is dealt twice.");

/** No card can lie further from the first than there are cards. */
const coordinate = z.int().min(-FEWEST_CARDS).max(FEWEST_CARDS);

export const matchAndMixSchemas: Schemas<Options, Setup, Move> = {
  options: z.object({ pack, rounds: z.literal(ROUNDS) }),
  // Not translated: only a faulty record or request fails this.
  setup: z
    .object({
      players: z.array(playerSchema).min(SEATS.least).max(SEATS.most),
      pack,
      deals: z
        .array(deal)
        .refine(({ length }) => ROUNDS.some((rounds) => rounds === length), "A game is 1, 3 or 5 rounds."),
    })
    .refine(
      (setup) => setup.deals.flat().every((card) => PACKS[setup.pack].includes(card)),
      "A card is not of this pack.",
    ),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("lay"), x: coordinate, y: coordinate }),
    z.object({ type: z.literal("show-me"), against: z.literal(CARDS) }),
    z.object({ type: z.literal(["under", "sweep", "deal"]) }),
  ]),
};
