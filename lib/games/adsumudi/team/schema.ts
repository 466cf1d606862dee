import { z } from "zod";
import { levelSchema, playerSchema, type Schemas } from "@/lib/games/table/schema";
import { hintSchema } from "../schema";
import { answerSchema, workingSchema } from "../table/answer-schema";
import { pileSchema, starChoiceSchema } from "../table/schema";
import type { CollaborativeOptions, CollaborativeSetup } from "./collaborative";
import { MOST_CARDS, MOST_IN_CLASS, MOST_IN_TEAM, type TeamMove, type TeamOptions, type TeamSetup } from "./state";

const shared = z.object({ cards: z.int().min(1).max(MOST_CARDS), wholeClass: z.boolean() });
const options = shared.extend({ stars: starChoiceSchema });
// Not translated: a check on a record.
const setup = shared
  .extend({ players: z.array(playerSchema).min(1).max(MOST_IN_CLASS), pile: pileSchema })
  .refine(({ players, wholeClass }) => wholeClass || players.length <= MOST_IN_TEAM, {
    error: `A team has at most ${MOST_IN_TEAM} players.`,
  });

const together = z.boolean();
const move: z.ZodType<TeamMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), answer: answerSchema, together }),
  z.object({ type: z.literal("hint"), hint: hintSchema, working: workingSchema, together }),
  z.object({ type: z.literal("skip"), working: workingSchema, together }),
  z.object({ type: z.literal(["stop", "next"]) }),
]);

export const collaborativeSchemas: Schemas<CollaborativeOptions, CollaborativeSetup, TeamMove> = {
  options: options.extend({ level: levelSchema }),
  setup: setup.safeExtend({ level: levelSchema }),
  move,
};

export const aroundTheWorldSchemas: Schemas<TeamOptions, TeamSetup, TeamMove> = { options, setup, move };
