import { z } from "zod";
import { type PracticeRules, type RulesDescriptor, tableMode } from "../descriptor";
import { PACK_NAMES } from "../fraction-packs";
import { cardsLaid, rankedWinners } from "./points";
import { cardsOfKind } from "./rich-deal";
import { matchAndMix } from "./rules";
import { matchAndMixSchemas } from "./schema";
import type { Setup } from "./state";
import { SEATS } from "./state";
import { matchAndMixTranscript } from "./transcript";

const schema = z.object({
  game: z.literal("match-and-mix"),
  pack: z.enum(PACK_NAMES),
  /** Kinds of part, such as `1/4`, that the piles should be rich in. */
  kinds: z
    .array(z.string().regex(/^\d{1,3}\/\d{1,3}$/))
    .max(8)
    .optional(),
});

const practice = {
  schema,
  whyUndealable({ pack, kinds = [] }) {
    const missing = kinds.length > 0 && kinds.every((kind) => cardsOfKind(pack, kind).length === 0);
    return missing ? { code: "not-in-pack", kinds } : null;
  },
  fulfils: ({ record }, { game, pack }) => record.game === game && (record.setup as Setup).pack === pack,
} satisfies PracticeRules<z.infer<typeof schema>>;

export const matchAndMixRules = {
  selfplay: { seats: SEATS, transcript: matchAndMixTranscript },
  bests: [
    { name: "score", figure: "score", game: matchAndMix.id },
    { name: "won", figure: "count", game: matchAndMix.id, won: true },
  ],
  modes: [
    tableMode({
      game: matchAndMix,
      schemas: matchAndMixSchemas,
      points: cardsLaid,
      runningScore: ({ scores }, seat) => scores[seat] ?? 0,
      rankedWinners,
      contest: { options: { pack: "parts", rounds: 1 } },
    }),
  ],
  practice,
} satisfies RulesDescriptor;
