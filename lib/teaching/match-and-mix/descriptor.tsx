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
  type PrintoutLink,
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
import { laidWords } from "./words";
import { dealSheet } from "./worksheet";

const WORDS = wordsOf("fractionTeaching");
const PACK_WORDS = wordsOf("packSheets");
const FOR_PARENTS = wordsOf("gamesForParents");

const practice: PracticeForm<PracticeOf<"match-and-mix">> = {
  get note() {
    return WORDS.note;
  },
  usual: { practice: { game: "match-and-mix", pack: "parts" }, amount: "2" },
  forTopic: (topic) =>
    topic.kind === "fractions"
      ? { game: "match-and-mix", pack: topic.pack, ...(topic.kinds && { kinds: topic.kinds }) }
      : null,
  Fields: ({ draft, onChange }) => (
    <>
      <Choice
        legend={WORDS.pack}
        options={PACK_CHOICES}
        value={draft.practice.pack}
        onChange={(pack) => onChange({ ...draft, practice: { game: "match-and-mix", pack } })}
      />
      {draft.practice.kinds?.[0] && (
        <p className="text-sm text-soft">{WORDS.plentyOf({ kinds: listed(draft.practice.kinds) })}</p>
      )}
    </>
  ),
  get worksheet() {
    return { about: WORDS.worksheet, deal: dealSheet };
  },
};

interface Totals extends Meetings {
  readonly games: number;
  readonly turns: Share;
  readonly laid: number;
}

export const matchAndMixTeaching: TeachingDescriptor<Totals> = {
  replay: { narrators: (curriculum) => [[matchAndMix, matchAndMixNarrator(curriculum)]], Board },
  get columns() {
    return [{ key: "games", heading: WORDS.column, csvHeadings: [WORDS.column] }];
  },
  totals: (evidence) => ({
    ...meetingsIn(evidence),
    games: countRecords(evidence),
    turns: shareOf(ofKind(evidence, "lay-card", "cannot-go").flatMap(({ helped, right }) => (helped ? [] : [right]))),
    laid: ofKind(evidence, "lay-card").filter(({ right }) => right).length,
  }),
  figures: ({ games }) => ({ games }),
  enteredWords: (task) => (task.kind === "lay-card" ? laidWords(task) : null),
  get trend() {
    return shareChart<Totals>(WORDS.trend, ({ turns }) => turns);
  },
  forParents: {
    played: (blanks) => FOR_PARENTS.matchAndMix(blanks),
    count: ({ laid }) => laid,
  },
  findings: partFindings,
  SkillsPanel: ConfusedKinds,
  practice,
  get printouts(): PrintoutLink[] {
    return [{ path: "print/packs", Icon: Shapes, title: PACK_WORDS.title, about: PACK_WORDS.offer }];
  },
  simulate:
    ({ random, soFar }) =>
    ({ pupil, pack, isLast }) => [
      [],
      [],
      [],
      times(isLast ? 4 : 1, () => playRound(pupil, pack, random, soFar()).played),
    ],
};
