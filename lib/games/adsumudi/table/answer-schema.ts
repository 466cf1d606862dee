import { z } from "zod";
import { CARD_LIMITS } from "../card";
import { answerMoveSchema, mergeSchema, stepMoveSchema } from "../schema";
import { type Answer, MOST_STEPS, type Working } from "./answer";

export const workingSchema = z.object({
  kept: z.array(mergeSchema).max(CARD_LIMITS.mostNumbers - 1),
  steps: z.array(stepMoveSchema).max(MOST_STEPS),
}) satisfies z.ZodType<Working>;

export const answerSchema: z.ZodType<Answer> = workingSchema.extend({ last: answerMoveSchema });
