import type { Pair } from "@/lib/games/sumtate/deal-for-pairs";
import { MODES } from "@/lib/games/sumtate/pieces";
import { sumtate } from "@/lib/games/sumtate/rules";
import { countRecords, type Evidence, ofKind } from "@/lib/learning/evidence";
import type { Subject } from "@/lib/learning/pictures/subject";
import { skillOfTotal } from "@/lib/learning/skills/facts";
import { sum } from "@/lib/math/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { MODE_WORDS } from "@/lib/play/sumtate/words";
import {
  type PracticeForm,
  type PracticeOf,
  type Share,
  shareChart,
  shareOf,
  type TeachingDescriptor,
} from "@/lib/teaching/descriptor";
import { Choice } from "@/lib/ui/choice";
import { sumtateNarrator } from "./narrator";
import { Board } from "./picture";
import { EVERY_PAIR } from "./puzzles";
import { playBoard } from "./simulation";
import { dealSheet } from "./worksheet";

const WORDS = wordsOf("sumtateTeaching");
const FOR_PARENTS = wordsOf("gamesForParents");

/** Enough for two boards. */
const MOST_PAIRS = 6;

/** The pairs of tiles that were added wrongly, in a total or as a plain sum. */
function pairsIn(missed: readonly Subject[]): Pair[] {
  const pairs = missed.flatMap((subject) => {
    const added = subject.kind === "sum" && subject.sum.operator === "+" ? [+subject.sum.left, +subject.sum.right] : [];
    const tiles = (subject.kind === "total" ? subject.numbers : added).toSorted((a, b) => a - b).join();
    return EVERY_PAIR.filter((pair) => pair.join() === tiles);
  });
  return [...new Set(pairs)].slice(0, MOST_PAIRS);
}

const practice: PracticeForm<PracticeOf<"sumtate">> = {
  get note() {
    return WORDS.note;
  },
  usual: { practice: { game: "sumtate", mode: "gentle" }, amount: "3" },
  forTopic({ kind, skill }, missed) {
    if (kind !== "totals") return null;
    const own = pairsIn(missed);
    const pairs = own.length > 0 ? own : EVERY_PAIR.filter((pair) => skillOfTotal(sum(pair)) === skill);
    return { game: "sumtate", mode: "gentle", ...(pairs.length > 0 && { pairs: pairs.map((pair) => [...pair]) }) };
  },
  Fields: ({ draft, onChange }) => (
    <>
      <Choice
        legend={WORDS.mode}
        options={MODES.map((value) => ({ value, label: MODE_WORDS[value].name }))}
        value={draft.practice.mode}
        onChange={(mode) => onChange({ ...draft, practice: { game: "sumtate", mode } })}
      />
      <p className="text-sm text-soft">{MODE_WORDS[draft.practice.mode].aim}</p>
    </>
  ),
  get worksheet() {
    return { about: WORDS.worksheet, deal: dealSheet };
  },
};

/** An overshoot is a wrong attempt of its own, before its take. So the right ones are one for each target. */
function takes(evidence: readonly Evidence[]): Evidence<"sum">[] {
  return ofKind(evidence, "sum").filter(({ right }) => right);
}

interface Totals {
  readonly boards: number;
  readonly targets: Share;
}

export const sumtateTeaching: TeachingDescriptor<Totals> = {
  replay: { narrators: () => [[sumtate, sumtateNarrator]], Board },
  get columns() {
    return [{ key: "boards", heading: WORDS.column, csvHeadings: [WORDS.column] }];
  },
  totals: (evidence) => ({
    boards: countRecords(evidence),
    targets: shareOf(takes(evidence).map(({ task, helped }) => !task.overshot && !helped)),
  }),
  figures: ({ boards }) => ({ boards }),
  get trend() {
    return shareChart<Totals>(WORDS.trend, ({ targets }) => targets);
  },
  forParents: {
    played: (blanks) => FOR_PARENTS.sumtate(blanks),
    count: ({ targets }) => targets.tries,
  },
  get charts() {
    return { addition: gameOf("sumtate").name };
  },
  practice,
  simulate:
    ({ level, random, soFar }) =>
    ({ pupil }) => [[], [], [() => playBoard(pupil, level === "easy" ? "gentle" : "classic", random, soFar()).played]],
};
