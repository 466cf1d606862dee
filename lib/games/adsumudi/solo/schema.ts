import { z } from "zod";
import { cardSchema, levelSchema, starsSchema, workMoveSchema } from "../schema";
import type { SoloMove, SoloSetup } from "./rules";

export const soloSchemas: { readonly setup: z.ZodType<SoloSetup>; readonly move: z.ZodType<SoloMove> } = {
  setup: z.object({
    card: cardSchema,
    level: levelSchema,
    deck: z.enum(["standard", "junior", "chosen"]),
    stars: starsSchema.nullable(),
    difficulty: z.number().min(-1000).max(1000).nullable(),
  }),
  move: z.union([workMoveSchema, z.object({ type: z.literal("skip") })]),
};
