/** How a topic, and a check on one, are read from outside. Both are stored, so they only grow. */
import { z } from "zod";
import { checkItemsSchema } from "@/lib/games/check-schema";
import { PACK_NAMES } from "@/lib/games/fraction-packs";
import { OPERATORS } from "@/lib/math/fraction";
import type { Topic } from "../evidence";
import { SKILL_IDS } from "../skills/skills";
import type { CheckWork } from "./forms";
import { kindsIn } from "./fractions";
import { isCheckable } from "./sums";

// Not translated: no screen sends such a topic, so only a request that was made by hand is told this.
const CANNOT_CHECK = {
  fact: "A check can ask the tables to 12 × 12, adding within 100, and taking away within 20.",
  noTables: "Choose at least one times table.",
  kind: "That pack has no cards for one of those fractions.",
};

const operator = z.literal(OPERATORS);
const operand = z.int().min(0).max(144);
const fact = z.object({ left: operand, operator, right: operand }).refine(isCheckable, CANNOT_CHECK.fact);
const ofSkill = z.object({ skill: z.literal(SKILL_IDS).optional() });

export const topicSchema: z.ZodType<Topic> = z.discriminatedUnion("kind", [
  ofSkill.extend({ kind: z.literal("facts"), facts: z.array(fact).min(1).max(20) }),
  ofSkill.extend({
    kind: z.literal("tables"),
    tables: z.array(z.int().min(2).max(12)).min(1, CANNOT_CHECK.noTables).max(11),
  }),
  ofSkill.extend({ kind: z.literal("operation"), operator, reversed: z.literal(true).optional() }),
  ofSkill.extend({ kind: z.literal(["brackets", "carrying", "exchanging"]) }),
  ofSkill.extend({ kind: z.literal("order") }),
  ofSkill.extend({ kind: z.literal("totals") }),
  ofSkill
    .extend({ kind: z.literal("fractions"), pack: z.enum(PACK_NAMES), kinds: z.array(z.string()).max(8).optional() })
    .refine(
      ({ pack, kinds = [] }) => kinds.every((named) => kindsIn(pack).some((kind) => kind === named)),
      CANNOT_CHECK.kind,
    ),
]);

export const checkWorkSchema = z.object({
  game: z.literal("check"),
  topic: topicSchema,
  seed: z.int(),
  form: z.int().min(0).max(9999),
  items: checkItemsSchema,
}) satisfies z.ZodType<CheckWork>;
