/** What the pages say of skills and facts. */
import type { Knowledge, Mastery, SkillKnowledge } from "@/lib/learning/model/knowledge";
import { type Chart, factsOf, placeOf } from "@/lib/learning/skills/facts";
import type { SkillId } from "@/lib/learning/skills/skills";
import type { Tally } from "@/lib/learning/skills/tally";
import { figure } from "@/lib/platform/language/notation";
import { amount } from "@/lib/ui/amount";
import type { Heat } from "./grid";
import type { SkillView } from "./views";

export const MASTERY_NAMES: Readonly<Record<Mastery, string>> = {
  secure: "Secure",
  "going-well": "Going well",
  "getting-there": "Getting there",
  "needs-help": "Needs help",
  "too-few": "Too few tries",
};

/** Whether a skill is made of facts to recall, and not of kinds of sum or of fraction. */
export function hasNumberFacts(skill: SkillId): boolean {
  return factsOf(skill).some(placeOf);
}

/** Null for a skill that has no parts to count. */
export function knownWords(skill: SkillId, { facts, seen, known }: SkillKnowledge): string | null {
  if (facts < 2) return null;
  // The spaces that do not break keep each number with its word.
  return hasNumberFacts(skill)
    ? `${known} of ${facts} facts known, ${seen}\u00a0seen`
    : `${known} of ${facts} kinds known, ${seen}\u00a0seen`;
}

/** The first tries, and then whatever is counted apart. */
export function tallyWords({ right, tries, onScreen, helped }: Tally): string[] {
  return [
    tries > 0 ? `${figure(right)} of ${figure(tries)} right` : "No first tries",
    ...(onScreen > 0 ? [`${figure(onScreen)} on the screen`] : []),
    ...(helped > 0 ? [`${figure(helped)} with help`] : []),
  ];
}

export const SKILL_WORDS = {
  withPictures: (games: number, total: number): string =>
    `Pictures were always on in ${games} of their ${total === 1 ? "1 game" : `${total} games`} in these days. A sum that they got right beside its picture counts here, so they may not yet know it without one.`,
  known: "What they know",
  eachSkill: "Their tries at each skill",
  eachGame: "What each game shows",
  fromAllPlay: (day: string) => `From all their play, in every game, up to ${day}.`,
  allPlay: "From all their play",
  chosen: (game: string | null) => (game ? `${game} in the chosen days` : "In the chosen days"),
  curriculum: (name: string) => `Skills follow ${name}.`,
  changeCurriculum: "Change the curriculum",
  nothingYet: "Nobody has worked out a sum or a match alone yet. Arithmetic that the app did is not counted.",
  pupil: "Pupil",
  skill: "Skill",
  toPractise: "To practise",
  nobody: "None seen",
  setPractice: "Set practice",
  setPracticeFor: (pupils: number) => `Set practice for ${amount(pupils, "pupil")}`,
  tries: "Each pupil’s tries, by skill",
  apart:
    "Only first tries count. Right answers that were on the screen, such as a card’s target, are counted apart, and so is work with a hint, a picture or a second try.",
  howJudged: "How this is judged",
  judged: [
    "A fact is known when it was right on two different days, and is likely to be right now. It fades with time away.",
    "Secure means that answers are likely to be right, and that most of the skill’s facts are known. Going well means the same of the answers, with fewer facts known so far.",
    "Three dots stand for too few tries to say. Skills that nobody has met are left out. The games see part of each skill, and do not judge speed.",
  ],
} as const;

const STANDINGS: Readonly<Record<Knowledge, string>> = {
  known: "known",
  learning: "being learnt",
  weak: "weak",
  unseen: "not seen",
};

export const HEAT_WORDS = {
  titles: { addition: "Addition facts", tables: "Times tables" } satisfies Record<Chart, string>,
  inverses: { addition: "15 − 8 counts as 7 + 8.", tables: "56 ÷ 8 counts as 7 × 8." } satisfies Record<Chart, string>,
  numbers: "A number says how many pupils are weak on that fact.",
  onePupil: STANDINGS,
  aClass: {
    known: "most know it",
    learning: STANDINGS.learning,
    "weak-for-some": "weak for some",
    weak: "weak for a quarter or more",
    unseen: "most have not seen it",
  } satisfies Record<Heat["shade"], string>,
  ofPupil: (fact: string, { shade }: Heat) => `${fact}: ${STANDINGS[shade === "weak-for-some" ? "weak" : shade]}`,
  ofClass: (fact: string, { known, learning, weak, unseen }: Heat) =>
    `${fact}: known by ${known}, being learnt by ${learning}, weak for ${weak}, not seen by ${unseen}`,
  toFill(chart: Chart, work: readonly string[]): string {
    const any = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(work);
    return chart === "tables"
      ? `No times-table facts have been met yet. To see them here, set ${any}.`
      : `No addition facts have been met yet. To see them here, set ${any}.`;
  },
} as const;

export const VIEW_WORDS = {
  label: "Views",
  names: {
    next: "Teach next",
    pupils: "By pupil",
    facts: "Facts",
    path: "On the path",
    games: "In the games",
  } satisfies Record<SkillView, string>,
  noSkills: "No skills to show yet",
  noPlay: "No play in these days",
  noPlayAbout: "Choose other days or another game, or give the class something to play.",
  setWork: "Set some work",
} as const;

export const TEACH_NEXT_WORDS = {
  title: "What to teach next",
  rule: "Skills are ranked by how many pupils need them. A pupil who needs help counts twice, and one who is getting there once.",
  nothing: "No skill stands out",
  nothingAbout: "Nobody is seen to need any one skill. It takes 8 first tries at a skill to judge a pupil.",
  oneSkill: "One skill",
  everyPupil: "Every pupil",
  notMet: (skill: string) => `${skill}: nobody in this class has met it yet.`,
  need: {
    "needs-help": (pupils: number) => (pupils === 1 ? "1 needs help:" : `${pupils} need help:`),
    "getting-there": (pupils: number) => (pupils === 1 ? "1 is getting there:" : `${pupils} are getting there:`),
  },
  nobodyNeeds: "Nobody is seen to need this.",
  evidence: ({ right, tries }: Tally) =>
    tries > 0
      ? `In the chosen days, ${figure(right)} of their ${figure(tries)} first tries ${right === 1 ? "was" : "were"} right.`
      : "They had no first tries at it in the chosen days and game.",
  mostMissed: "Most missed",
  times: (misses: number) => (misses === 1 ? "(once)" : `(${figure(misses)} times)`),
  whole: "A whole",
  wholeClass: "The whole class",
  toPractise: (pupils: number) => `${pupils} to practise`,
  gone: (pupils: number) =>
    pupils === 1
      ? "One pupil who has left is not counted here."
      : `${pupils} pupils who have left are not counted here.`,
} as const;
