import type { Curriculum } from "@/lib/learning/curriculum";
import { wordsOf } from "@/lib/platform/language/words";

export const CURRICULUM_NAMES: Readonly<Record<Curriculum, string>> = wordsOf("curriculumNames");
