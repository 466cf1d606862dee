/** What the actions about classes take. */

import { z } from "zod";
import { CURRICULA } from "@/lib/learning/curriculum";
import type { TeachersSwitch } from "@/lib/people/accounts/support-words";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { timeZoneSchema } from "@/lib/platform/time-zone";
import { classNameSchema, familyNameSchema, givenNameSchema } from "./name";

const WORDS = wordsOf("classInput");

/** The action that takes a schema's input. */
export type ActionFor<Schema extends z.ZodType, Value = void> = Action<z.input<Schema>, Value>;

const HIGHEST_GOAL = 1_000_000;
const GOAL = { error: () => WORDS.goal({ most: HIGHEST_GOAL }) };
const MOST_CLASSES_CHOSEN = 200;
const MOST_PUPILS_CHOSEN = 5000;

const id = z.guid({ error: () => WORDS.notAnId });
const secret = z.string().max(100);

export const newClassSchema = z.object({ name: classNameSchema, timeZone: timeZoneSchema });
export const oneClassSchema = z.object({ classId: id });
export const someClassesSchema = z.object({
  classIds: z
    .array(id)
    .min(1, { error: () => WORDS.noClass })
    .max(MOST_CLASSES_CHOSEN, { error: () => WORDS.tooManyClasses({ most: MOST_CLASSES_CHOSEN }) }),
});
export const classSettingsSchema = oneClassSchema.extend({
  ...newClassSchema.shape,
  curriculum: z.enum(CURRICULA, { error: () => WORDS.noCurriculum }).optional(),
  weekStartsOn: z.int().min(0).max(6).optional(),
  leaderboards: z.boolean(),
  publicBoards: z.boolean().optional(),
  weeklyGoal: z.int(GOAL).min(1, GOAL).max(HIGHEST_GOAL, GOAL).nullable(),
});
export const archiveSchema = oneClassSchema.extend({ archived: z.boolean() });
export const oneTeacherSchema = oneClassSchema.extend({ teacherId: id });
export const invitationSchema = z.object({ secret });

export const onePupilSchema = z.object({ pupilId: id });
export const pastPupilSchema = oneClassSchema.extend(onePupilSchema.shape);
export const renameSchema = onePupilSchema.extend({ givenName: givenNameSchema, familyName: familyNameSchema });
export const resetSchema = onePupilSchema.extend({ renew: z.enum(["pictures", "card", "both"]) });
export const mergeSchema = z.object({ keptId: id, duplicateId: id });

export const somePupilsSchema = oneClassSchema.extend({
  pupilIds: z
    .array(id)
    .min(1, { error: () => WORDS.noPupil })
    .max(MOST_PUPILS_CHOSEN, { error: () => WORDS.tooManyPupils({ most: MOST_PUPILS_CHOSEN }) }),
});
const onOrOff = z.boolean().optional();
/** One that is left out stays as it is. */
export const switchesSchema = z.strictObject({
  readAloud: onOrOff,
  plain: onOrOff,
  noTimers: onOrOff,
  picturesAlways: onOrOff,
  smallNumbers: onOrOff,
  juniorDeck: onOrOff,
} satisfies Record<TeachersSwitch, unknown>);
export const supportSchema = somePupilsSchema.extend({ switches: switchesSchema });
export const handoverSchema = somePupilsSchema.extend({ stay: z.boolean() });
export const moveSchema = handoverSchema.extend({ toClassId: id });
export const takeOverSchema = oneClassSchema.extend({ secret });

const going = somePupilsSchema.pick({ pupilIds: true });
export const yearEndSchema = oneClassSchema.extend({
  next: z.discriminatedUnion("to", [
    going.extend({ to: z.literal("new"), name: classNameSchema }),
    going.extend({ to: z.literal("mine"), classId: id }),
    going.extend({ to: z.literal("teacher") }),
    z.object({ to: z.literal("nowhere") }),
  ]),
});

export interface YearEnded {
  /** The class that the pupils went to. */
  readonly classId?: string;
  /** What lets another teacher take them. */
  readonly link?: string;
}
