import { z } from "zod";
import { type PracticeRules, type Preparation, type RulesDescriptor, tableMode } from "../descriptor";
import { decisionsAt } from "../table/due";
import { hasTable, keepTable, type Table, workOut } from "./coach/table";
import { dailyBoard, tilesSoFar } from "./daily";
import { handInPlay } from "./hand";
import type { SumtateState } from "./pieces";
import { MODES, type SumtateSetup } from "./pieces";
import { tilesTaken } from "./points";
import { sumtate } from "./rules";
import { sumtateSchemas } from "./schema";
import { type Counts, countsOf, SQUARES, TILE } from "./tiles";
import { sumtateTranscript } from "./transcript";

/** The strongest computer needs a table for each new board, which takes about a quarter of a second to work out. */
const coachTable: Preparation<SumtateState, Counts, Table> = {
  needed(state) {
    const [decision] = decisionsAt(sumtate, state, "");
    if (decision?.strength !== 3) return null;
    const board = countsOf(handInPlay(decision.view).board);
    return hasTable(board) ? null : board;
  },
  run: workOut,
  threadScript: "coach-thread.js",
  keep: keepTable,
};

const tile = z.int().min(TILE.least).max(TILE.most);

const schema = z.object({
  game: z.literal("sumtate"),
  mode: z.enum(MODES),
  /** Pairs of tiles that the early targets should need. */
  pairs: z
    .array(z.tuple([tile, tile]))
    .min(1)
    .max(20)
    .optional(),
});

const practice = {
  schema,
  whyUndealable: ({ mode, pairs }) => (pairs && mode !== "gentle" ? { code: "pairs-need-gentle" } : null),
  fulfils: ({ record }, { game, mode }) => record.game === game && (record.setup as SumtateSetup).mode === mode,
} satisfies PracticeRules<z.infer<typeof schema>>;

export const sumtateRules = {
  daily: dailyBoard,
  selfplay: { transcript: sumtateTranscript },
  bests: [
    { name: "classic", figure: "score", game: sumtate.id, setup: { mode: "classic" } },
    { name: "cleared", figure: "count", game: sumtate.id, score: SQUARES },
  ],
  modes: [
    tableMode({
      game: sumtate,
      schemas: sumtateSchemas,
      points: tilesTaken,
      runningScore: ({ hands }, seat) => hands[seat]?.score ?? 0,
      dailyScore: tilesSoFar,
      preparation: coachTable,
      inRoom: () => ({ mode: "classic" as const }),
      contest: { options: { mode: "classic" } },
    }),
  ],
  practice,
} satisfies RulesDescriptor;
