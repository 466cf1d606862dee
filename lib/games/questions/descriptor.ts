import { z } from "zod";
import { OPERATORS } from "@/lib/math/fraction";
import { checkItemsSchema } from "../check-schema";
import { mode, type PracticeRules, type RulesDescriptor } from "../descriptor";
import type { GameRecord } from "../game";
import { replay } from "../record";
import { type CheckMove, type CheckSetup, check } from "./check";
import { countsAsWork, isSameSubject, MOST_SUMS, type QuestionsMove, type QuestionsSetup, questions } from "./rules";

/** More than there are. */
const MOST_FACTS = 200;

/** Facts and skills belong to a later layer, so only their spelling is checked here. */
const name = z.string().regex(/^[a-z\d+*-]{1,32}$/);
const subject = z.object({ facts: z.array(name).min(1).max(MOST_FACTS).optional(), skill: name.optional() });

const operand = z.int().min(0).max(9999);
// Not translated: only a faulty record or request fails this.
const sum = z
  .object({ left: operand, operator: z.literal(OPERATORS), right: operand })
  .refine((asked) => asked.operator !== "/" || asked.right !== 0, "A sum divides by zero.");

const setup: z.ZodType<QuestionsSetup> = z.object({
  sums: z.array(sum).min(1).max(MOST_SUMS),
  subject,
  check: z.literal(true).optional(),
  pictured: z.literal(true).optional(),
});

const move: z.ZodType<QuestionsMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), entered: z.string().max(40), next: sum.optional() }),
  z.object({ type: z.literal("show-me") }),
]);

const checkSetup: z.ZodType<CheckSetup> = z.object({ items: checkItemsSchema });
const checkMove: z.ZodType<CheckMove> = z.object({ type: z.literal("answer"), given: z.string().max(40).nullable() });

/** With `items`, it is a check of just those. */
const schema = subject.extend({ game: z.literal("questions"), items: checkItemsSchema.optional() });

/** Read afresh, since a database does not keep the order of an item's keys. */
const printItems = (items: unknown): string => JSON.stringify(checkItemsSchema.parse(items));

const practice = {
  schema,
  fulfils({ record }, asked) {
    if (asked.items) {
      return record.game === check.id && printItems((record.setup as CheckSetup).items) === printItems(asked.items);
    }
    if (record.game !== questions.id) return false;
    const state = replay(questions, record as GameRecord<QuestionsSetup, QuestionsMove>);
    return !state.setup.check && isSameSubject(state.setup.subject, asked) && countsAsWork(state);
  },
} satisfies PracticeRules<z.infer<typeof schema>>;

export const questionsRules = {
  modes: [
    mode({
      game: questions,
      schemas: { setup, move },
      points: ({ record, attempts }) =>
        record.setup.check ? 0 : attempts.filter(({ right, helped }) => right && !helped).length,
    }),
    // Points would tell a player how it went.
    mode({ game: check, schemas: { setup: checkSetup, move: checkMove }, points: () => 0 }),
  ],
  practice,
} satisfies RulesDescriptor;
