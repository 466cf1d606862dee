/** How the parts that the group modes share are read from outside. */
import { z } from "zod";
import { STARS } from "../card";
import { DECK } from "../deck";
import { cardSchema, starsSchema } from "../schema";
import type { PileCard } from "./pile";

const difficulty = z.number().min(0).max(100);

export const starChoiceSchema = z.array(starsSchema).max(STARS.length);

export const pileSchema = z
  .array(
    cardSchema.extend({
      id: z.int().min(1).max(DECK.length).optional(),
      stars: starsSchema,
      difficulty: z.object({ 2: difficulty, 3: difficulty, 4: difficulty, 5: difficulty }),
    }),
  )
  .min(1)
  .max(DECK.length) satisfies z.ZodType<PileCard[]>;
