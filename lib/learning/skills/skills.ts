/** The skills. They do not overlap, so a pupil's tries add up across them. */
import type { Curriculum } from "../curriculum";
import type { Topic } from "../evidence";

export interface Skill {
  /** The nearest line of each curriculum that has one. */
  readonly codes: Readonly<Partial<Record<Curriculum, string>>>;
  /** Null where the tries have too little in common to be practised together. */
  readonly topic: Topic | null;
}

const DESCRIBED = {
  "within-10": {
    codes: { "common-core": "1.OA.C.6", england: "2NF-1" },
    topic: { kind: "totals", skill: "within-10" },
  },
  "past-10": {
    codes: { "common-core": "2.OA.B.2", england: "3NF-1" },
    topic: { kind: "totals", skill: "past-10" },
  },
  "within-100": {
    codes: { "common-core": "2.NBT.B.5", england: "2AS-4" },
    topic: { kind: "exchanging", skill: "within-100" },
  },
  "first-tables": {
    codes: { "common-core": "3.OA.C.7", england: "3NF-2" },
    topic: { kind: "tables", tables: [2, 5, 10], skill: "first-tables" },
  },
  "tables-to-10": {
    codes: { "common-core": "3.OA.C.7", england: "4NF-1" },
    topic: { kind: "tables", tables: [3, 4, 6, 7, 8, 9], skill: "tables-to-10" },
  },
  "tables-to-12": {
    codes: { england: "4NF-1" },
    topic: { kind: "tables", tables: [11, 12], skill: "tables-to-12" },
  },
  order: {
    codes: { "common-core": "5.OA.A.1" },
    topic: { kind: "brackets", skill: "order" },
  },
  "other-sums": {
    codes: {},
    topic: null,
  },
  parts: {
    codes: { "common-core": "3.NF.A.1", england: "3F-1" },
    topic: { kind: "fractions", pack: "parts", skill: "parts" },
  },
  equivalents: {
    codes: { "common-core": "4.NF.A.1", england: "5F-2" },
    topic: { kind: "fractions", pack: "equivalents", skill: "equivalents" },
  },
  decimals: {
    codes: { "common-core": "4.NF.C.6", england: "5F-3" },
    topic: { kind: "fractions", pack: "decimals", skill: "decimals" },
  },
} as const satisfies Record<string, Skill>;

export type SkillId = keyof typeof DESCRIBED;
export const SKILLS: Readonly<Record<SkillId, Skill>> = DESCRIBED;
export const SKILL_IDS = Object.keys(SKILLS) as readonly SkillId[];
