/** What the actions about focus groups take. */
import { z } from "zod";
import { topicSchema } from "@/lib/learning/checks/schema";
import { oneClassSchema, somePupilsSchema } from "@/lib/people/classes/inputs";
import { wordsOf } from "@/lib/platform/language/words";
import { MOST_WEEKS } from "./timetable";

const REFUSALS = wordsOf("groupRefusals");
const idSchema = oneClassSchema.shape.classId;

/** What the teacher was looking at: a finding's key, topic and pupils, or a skill's id, topic and those who need it. */
export const newGroupSchema = somePupilsSchema.extend({
  origin: z.string().regex(/^[\w-]{1,80}$/, { error: () => REFUSALS.origin }),
  topic: topicSchema,
});

export const oneGroupSchema = oneClassSchema.extend({ groupId: idSchema });

const MOST_PUPILS = 5000;
const pupilIds = z.array(idSchema).max(MOST_PUPILS, { error: () => REFUSALS.tooMany({ most: MOST_PUPILS }) });
const WEEKS = { error: () => REFUSALS.weeks({ most: MOST_WEEKS }) };

/** What is left out stays as it is. */
export const groupChangeSchema = oneGroupSchema.extend({
  add: pupilIds.optional(),
  remove: pupilIds.optional(),
  weeks: z.int(WEEKS).min(1, WEEKS).max(MOST_WEEKS, WEEKS).optional(),
  withClass: z.boolean().optional(),
});
