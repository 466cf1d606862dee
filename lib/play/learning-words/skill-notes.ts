/** What a teacher or a parent is told about a skill, beyond its name. */
import type { SkillId } from "@/lib/learning/skills/skills";
import { wordsOf } from "@/lib/platform/language/words";

/** What is counted, as a sentence. */
export const SKILL_COUNTS: Readonly<Record<SkillId, string>> = wordsOf("skillCounts");

/** A way for a family to practise, with things that a home has. A skill with no topic has none. */
export const SKILLS_AT_HOME: Readonly<Partial<Record<SkillId, string>>> = wordsOf("skillsAtHome");
