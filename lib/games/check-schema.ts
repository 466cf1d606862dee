/** How a check's items are read from outside. It is apart from their marking, which a page for play loads without zod. */
import { z } from "zod";
import { OPERATORS } from "@/lib/math/fraction";
import { answerOf, type CheckItem } from "./check-item";
import { kindOf } from "./fraction-card";
import { PACK_NAMES, PACKS } from "./fraction-packs";

const MOST_ITEMS = 50;
const MOST_CHOICES = 5;

// Not translated: only a faulty record or request fails this.
const card = z.literal([...new Set(Object.values(PACKS).flat())], "That card is in no pack.");
const operand = z.int().min(0).max(9999);

function hasOneAnswer(item: CheckItem): boolean {
  if (item.kind !== "match") return answerOf(item) !== null;
  return item.choices.filter((choice) => kindOf(choice) === kindOf(item.card)).length <= 1;
}

// Not translated: only a faulty record or request fails this.
const item: z.ZodType<CheckItem> = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("sum"), left: operand, operator: z.literal(OPERATORS), right: operand }),
    z.object({ kind: z.literal("expression"), text: z.string().regex(/^[\d +−×÷()]{1,40}$/) }),
    z.object({
      kind: z.literal("match"),
      pack: z.enum(PACK_NAMES),
      card,
      choices: z.array(card).min(2).max(MOST_CHOICES),
    }),
  ])
  .refine(hasOneAnswer, "A question must have just one answer.");

export const checkItemsSchema: z.ZodType<readonly CheckItem[]> = z.array(item).min(1).max(MOST_ITEMS);
