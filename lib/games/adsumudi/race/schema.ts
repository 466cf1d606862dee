import { z } from "zod";
import { playerSchema, type Schemas } from "@/lib/games/table/schema";
import { workMoveSchema } from "../schema";
import { pileSchema, starChoiceSchema } from "../table/schema";
import { cardsNeeded, RACE_SEATS } from "./rules";
import type { RaceMove, RaceOptions, RaceSetup, ShowingMove } from "./state";

const terms = z.object({
  goal: z.literal([3, 5]),
  stepSeconds: z.int().min(3).max(600).nullable(),
  privateLevels: z.boolean(),
});

// Not translated: a check on a record.
const showingMove = workMoveSchema.refine((move) => move.type !== "write" && move.type !== "hint", {
  error: "In a race, an answer is shown on the tiles, with no hints.",
}) as z.ZodType<ShowingMove>;

export const raceSchemas: Schemas<RaceOptions, RaceSetup, RaceMove> = {
  options: terms.extend({ stars: starChoiceSchema }),
  // Not translated: a check on a record.
  setup: terms
    .extend({ players: z.array(playerSchema).min(RACE_SEATS.least).max(RACE_SEATS.most), pile: pileSchema })
    .refine(({ pile, goal }) => pile.length >= cardsNeeded(goal), { error: "The pile has too few cards for a race." }),
  move: z.union([
    z.object({ type: z.literal("call"), arithmetic: z.enum(["player", "app"]), untimed: z.literal(true).optional() }),
    z.object({ type: z.literal("skip"), agree: z.boolean() }),
    z.object({ type: z.literal(["give-up", "next"]) }),
    showingMove,
  ]),
};
