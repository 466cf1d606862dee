import { Shapes } from "lucide-react";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { countRecords, ofKind } from "@/lib/learning/evidence";
import { type Meetings, meetingsIn } from "@/lib/learning/skills/parts";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { PACK_CHOICES } from "@/lib/play/match-and-mix/options-form";
import {
  type PracticeForm,
  type PracticeOf,
  type Share,
  shareChart,
  shareOf,
  type TeachingDescriptor,
} from "@/lib/teaching/descriptor";
import { times } from "@/lib/teaching/simulation/game";
import { Choice } from "@/lib/ui/choice";
import { ConfusedKinds, partFindings } from "./confused-kinds";
import { matchAndMixNarrator } from "./narrator";
import { Board } from "./picture";
import { playRound } from "./simulation";
import { laidWords, SHEET_WORDS } from "./words";
import { dealSheet } from "./worksheet";

const FOR_PARENTS = wordsOf("gamesForParents");

const practice: PracticeForm<PracticeOf<"match-and-mix">> = {
  note: "Fractions",
  usual: { practice: { game: "match-and-mix", pack: "parts" }, amount: "2" },
  forTopic: (topic) =>
    topic.kind === "fractions"
      ? { game: "match-and-mix", pack: topic.pack, ...(topic.kinds && { kinds: topic.kinds }) }
      : null,
  Fields: ({ draft, onChange }) => (
    <>
      <Choice
        legend="Pack"
        options={PACK_CHOICES}
        value={draft.practice.pack}
        onChange={(pack) => onChange({ ...draft, practice: { game: "match-and-mix", pack } })}
      />
      {draft.practice.kinds?.[0] && <p className="text-sm text-soft">With plenty of {listed(draft.practice.kinds)}.</p>}
    </>
  ),
  worksheet: { about: SHEET_WORDS.about, deal: dealSheet },
};

interface Totals extends Meetings {
  readonly games: number;
  readonly turns: Share;
  readonly laid: number;
}

export const matchAndMixTeaching: TeachingDescriptor<Totals> = {
  replay: { narrators: (curriculum) => [[matchAndMix, matchAndMixNarrator(curriculum)]], Board },
  columns: [{ key: "games", heading: "Match and Mix games", csvHeadings: ["Match and Mix games"] }],
  totals: (evidence) => ({
    ...meetingsIn(evidence),
    games: countRecords(evidence),
    turns: shareOf(ofKind(evidence, "lay-card", "cannot-go").flatMap(({ helped, right }) => (helped ? [] : [right]))),
    laid: ofKind(evidence, "lay-card").filter(({ right }) => right).length,
  }),
  figures: ({ games }) => ({ games }),
  enteredWords: (task) => (task.kind === "lay-card" ? laidWords(task) : null),
  trend: shareChart("Turns that were right at the first try", "turn", ({ turns }) => turns),
  forParents: {
    played: (blanks) => FOR_PARENTS.matchAndMix(blanks),
    count: ({ laid }) => laid,
  },
  findings: partFindings,
  SkillsPanel: ConfusedKinds,
  practice,
  printouts: [
    {
      path: "print/packs",
      Icon: Shapes,
      title: "Match and Mix packs",
      about: "Parts, equivalents and decimals to cut out, each with its marker.",
    },
  ],
  simulate:
    ({ random, soFar }) =>
    ({ pupil, pack, isLast }) => [
      [],
      [],
      [],
      times(isLast ? 4 : 1, () => playRound(pupil, pack, random, soFar()).played),
    ],
};
