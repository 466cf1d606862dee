import { z } from "zod";
import { playerSchema, type Schemas } from "@/lib/games/table/schema";
import { LONGEST_TEXT } from "@/lib/math/read";
import { pileSchema, starChoiceSchema } from "../table/schema";
import { MOST_ANSWERS } from "./sheet";
import { type MinuteMove, type MinuteOptions, type MinuteSetup, MOST_SEATS } from "./state";

const entry = z.enum(["in-turn", "at-once"]);
const rounds = z.literal([3, 5]);
const seconds = z.int().min(60).max(3600).nullable();
const wholeClass = z.boolean().optional();
const grace = z.int().min(0).max(60_000).nullable().optional();
const text = z.string().max(LONGEST_TEXT);

export const minuteSchemas: Schemas<MinuteOptions, MinuteSetup, MinuteMove> = {
  options: z.object({ rounds, seconds, stars: starChoiceSchema, entry, wholeClass }),
  // Not translated: checks on a record.
  setup: z
    .object({ players: z.array(playerSchema).min(1), pile: pileSchema, seconds, entry, wholeClass, grace })
    .refine(({ pile }) => rounds.safeParse(pile.length).success, "A game has 3 or 5 rounds.")
    .refine((setup) => setup.players.length <= MOST_SEATS[setup.entry], "There are too many players."),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal(["write", "take-back"]), text }),
    z.object({ type: z.literal("hand-in"), answers: z.array(text).max(MOST_ANSWERS) }),
  ]),
};
