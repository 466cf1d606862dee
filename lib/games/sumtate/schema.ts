import { z } from "zod";
import { sum } from "@/lib/math/lists";
import { playerSchema, type Schemas } from "../table/schema";
import { DRAWS, LOTS } from "./deal";
import { MODES, type SumtateMove, type SumtateOptions, type SumtateSetup } from "./pieces";
import { SQUARES, TARGET, TILE } from "./tiles";

const tile = z.int().min(TILE.least).max(TILE.most);
const target = z.int().min(TARGET.least).max(TARGET.most);
const below = (limit: number): z.ZodInt => z.int().nonnegative().lt(limit);
const tiles = z.array(tile).length(SQUARES);
const squares = z.array(below(SQUARES)).min(1).max(SQUARES);

const classic = z.object({ tiles, draws: z.array(target).length(DRAWS) });
const gentle = z.object({ tiles, draws: z.array(below(LOTS)).length(DRAWS) });
// Not translated: only a faulty record or request fails this.
const puzzle = z
  .object({ tiles, draws: z.array(target).max(SQUARES) })
  .refine((deal) => sum(deal.draws) === sum(deal.tiles), "A puzzle's targets add up to the same as its tiles.");

const players = z.array(playerSchema);

export const sumtateSchemas: Schemas<SumtateOptions, SumtateSetup, SumtateMove> = {
  options: z.object({ mode: z.enum(MODES) }),
  // Not translated: only a faulty record or request fails this.
  setup: z
    .discriminatedUnion("mode", [
      z.object({ mode: z.literal("classic"), players, deals: z.array(classic).min(1).max(2) }),
      z.object({ mode: z.literal("gentle"), players, deals: z.array(gentle).length(1) }),
      z.object({ mode: z.literal("puzzle"), players, deals: z.array(puzzle).length(1) }),
    ])
    .refine((setup) => setup.players.length === setup.deals.length, "Each player has one board."),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("take"), squares, overshot: squares.nullable(), changedMind: z.boolean() }),
    z.object({ type: z.literal(["switch", "undo", "show-sum"]) }),
    z.object({
      type: z.literal("hint"),
      hint: z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("take"), numbers: z.array(tile).min(1).max(SQUARES) }),
        z.object({ kind: z.literal("undo"), takes: z.int().min(1).max(SQUARES) }),
      ]),
    }),
  ]),
};
