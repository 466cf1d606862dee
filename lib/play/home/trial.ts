import { z } from "zod";
import { practiceOfWork } from "@/lib/learning/path/work";
import { settableSchema } from "@/lib/learning/settable";
import { wordsOf } from "@/lib/platform/language/words";
import type { Assigned } from "@/lib/play/device/assignments";
import { undealableWords } from "@/lib/play/undealable";

const WORDS = wordsOf("practiceScreen");

const trialSchema = z.object({
  title: z.string().max(200),
  practice: settableSchema,
  amount: z.int().min(1),
  hints: z.boolean(),
});

/** The assignment in `?try=`, or why there is none. */
export function readTrial(json: string): Assigned | string {
  try {
    const trial = trialSchema.parse(JSON.parse(json));
    const practice = practiceOfWork(trial.practice);
    if (!practice) return WORDS.unreadable;
    return undealableWords(practice) ?? { ...trial, id: "", due: "", counted: [] };
  } catch {
    return WORDS.unreadable;
  }
}
