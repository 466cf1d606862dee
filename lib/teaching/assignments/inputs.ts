/** What the actions about assignments take. */

import { z } from "zod";
import { settableSchema } from "@/lib/learning/settable";
import { oneClassSchema, someClassesSchema, somePupilsSchema } from "@/lib/people/classes/inputs";
import { isDay } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { LARGEST_AMOUNT } from "@/lib/teaching/descriptor";

const WORDS = wordsOf("settingWork");

const AMOUNT = { error: () => WORDS.badAmount({ most: LARGEST_AMOUNT }) };

export const amountSchema = z.int(AMOUNT).min(1, AMOUNT).max(LARGEST_AMOUNT, AMOUNT);

const termsSchema = z.object({
  practice: settableSchema,
  amount: amountSchema,
  hints: z.boolean(),
  /** Without one, it starts today. */
  starts: z
    .string()
    .refine(isDay, { error: () => WORDS.chooseStart })
    .optional(),
  due: z.string().refine(isDay, { error: () => WORDS.chooseDue }),
  weekly: z.boolean(),
  /** Without one, weekly work goes on until it is stopped. */
  lastDue: z
    .string()
    .refine(isDay, { error: () => WORDS.chooseLastDue })
    .nullish(),
});

/** What is set, and when, whoever it is for. */
export type Terms = z.infer<typeof termsSchema>;

export const newAssignmentSchema = oneClassSchema.extend({
  /** Null is the whole class. */
  pupilIds: somePupilsSchema.shape.pupilIds.nullable(),
  ...termsSchema.shape,
});

export const classesWorkSchema = termsSchema.extend(someClassesSchema.shape);

export const oneAssignmentSchema = oneClassSchema.extend({ assignmentId: z.guid({ error: () => WORDS.notAnId }) });

export const changeSchema = newAssignmentSchema.extend(oneAssignmentSchema.shape);
