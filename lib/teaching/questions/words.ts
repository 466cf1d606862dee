export const WORDS = {
  note: "Number facts",
  column: "Questions answered",
  trend: "Sums that were right first time, with no help",
  summary: (score: number): string => `${score} right first time`,

  about: "What to ask",
  kinds: { due: "What each pupil needs", skill: "A skill", facts: "Chosen facts" },
  explained: {
    due: "A run is about ten sums: mostly facts that the pupil knows, a few that are shaky, and three new at most.",
    skill: "A run is about ten sums of the skill, starting from those that the pupil most needs.",
    facts:
      "A run is about ten sums. Each fact is also turned round and undone, with others in between if there is room.",
  },
  skill: "Skill",
  group: "Facts to choose from",
  facts: "Facts",
  table: (number: number): string => `The ${number} table`,
  adding: (number: number): string => `Adding ${number}`,
  largerSums: "Larger sums",

  asked: (place: number, total: number, sum: string): string => `Question ${place} of ${total} is ${sum}.`,
  showMe: (sum: string): string => `Asked for the picture of ${sum}.`,
  right: (sum: string, said: string): string => `Gave ${sum} as ${said}.`,
  rightWithHelp: (sum: string, said: string): string => `Gave ${sum} as ${said}, after help or an earlier try.`,
  wrong: (sum: string, said: string, answer: string): string => `Gave ${sum} as ${said}. It is ${answer}.`,
  didNotKnow: (asked: string, answer: string): string => `Said “I don’t know” to ${asked}. The answer is ${answer}.`,
  rightInCheck: (said: string): string => `${said}, which is right.`,
  wrongInCheck: (said: string, answer: string): string => `${said}. The answer is ${answer}.`,
  checkEnded: "The check was finished.",
  checkSummary: (right: number, asked: number): string => `${right} right, of ${asked}`,
  check: "A check",
  onlyAsCheck: "A fixed list of questions can be set only as a check.",
  ended: "The run was finished.",
};

export const SHEET_WORDS = {
  about: "Plain sums for one skill: tables, bonds or columns.",
  noChecks: "A check is taken on a device, so it has no worksheet.",
  recalled: "Write the answer.",
  gaps: "Write the missing number.",
  worked: "Work these out in columns. Start with the ones.",
} as const;
