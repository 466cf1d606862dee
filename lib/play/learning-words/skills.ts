import type { SkillId } from "@/lib/learning/skills/skills";
import { wordsOf } from "@/lib/platform/language/words";

/** Plain enough for a parent. */
export const SKILL_NAMES: Readonly<Record<SkillId, string>> = wordsOf("skillNames");
