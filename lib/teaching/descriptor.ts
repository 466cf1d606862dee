/**
 * What a game tells the teacher's pages about itself. They look one up in `list.ts`, and never ask which they have.
 * Some of them run in a browser, so a descriptor imports nothing that needs the server. Each function that takes
 * evidence is given only its own game's, oldest first. A field that holds words is a getter: read it when it is needed.
 */

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Game, GameRecord } from "@/lib/games/game";
import type { Level } from "@/lib/games/level";
import type { Practice } from "@/lib/games/practice";
import type { Random } from "@/lib/games/random";
import type { Task } from "@/lib/games/tasks";
import type { Curriculum } from "@/lib/learning/curriculum";
import type { Evidence, Topic } from "@/lib/learning/evidence";
import type { Subject } from "@/lib/learning/pictures/subject";
import type { Settable } from "@/lib/learning/settable";
import type { Chart } from "@/lib/learning/skills/facts";
import type { ClassPage } from "@/lib/people/classes/pages";
import { figure } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Finding } from "./finding";
import type { Narrator, Picture } from "./narrator";
import type { GameReport } from "./report-panel";
import type { Lessons, SimulatedRecord, SimulatedTerm, SimulatedWeek } from "./simulation/game";
import type { SimulatedPupil } from "./simulation/pupil";
import type { Worksheet, WorksheetAsked } from "./worksheet";

const WORDS = wordsOf("gameReports");

export interface TeachingDescriptor<Totals = unknown> {
  readonly replay: Replays;
  /**
   * All that its figures, charts and findings need to know of one pupil's play. Those of two stretches that share no
   * record must `addUp` to those of both. They are cached, so raise `SUMMARY_VERSION` when they change.
   */
  totals(evidence: readonly Evidence[]): Totals;
  /** Its columns in the table of pupils and in that table's export. */
  readonly columns: readonly Column[];
  /** One pupil's entries in those columns, by key. */
  figures(totals: Totals): Record<string, number | Rating>;
  /** For the export of attempts: what was played, where an attempt's own `entered` would mean nothing to a teacher. */
  enteredWords?(task: Task): string | null;
  readonly trend: TrendMeasure<Totals>;
  readonly forParents: ForParents<Totals>;
  /** The charts of facts that its play fills, each with what a teacher should set to fill it. */
  readonly charts?: Partial<Record<Chart, string>>;
  /** Beyond named mistakes and weak times tables, which are found in any game's play. */
  findings?(report: GameReport<Totals>): Finding[];
  SkillsPanel?(props: GameReport<Totals>): ReactNode;
  /** For the live page: what an unfinished record is about, such as its card. */
  doing?(record: GameRecord): string | null;
  /** Whether a task is only a step towards an answer, so that getting it right does not show a pupil to be unstuck. */
  isWorking?(task: Task): boolean;
  /** For a pupil's list of games, where a mode's name and a score are not what to say. */
  summary?(
    game: string,
    score: number | null,
    evidence: readonly Evidence[],
  ): { about?: string; result: string } | null;
  /** Left out, it cannot be set as work. */
  readonly practice?: PracticeForm;
  readonly printouts?: readonly PrintoutLink[];
  /** Starts a simulated pupil's term in the demo class. Left out, the demo does not play it. */
  simulate?(term: SimulatedTerm): (week: SimulatedWeek) => Lessons;
  /** Starts a simulated pupil on one of its practices, for the demo's focus groups. Each call then plays one record. */
  simulatePractice?(practice: Practice, level: Level, random: Random): (pupil: SimulatedPupil) => SimulatedRecord;
}

interface Replays {
  /** One for each mode at each rules version. */
  narrators(
    curriculum?: Curriculum,
  ): readonly (readonly [Pick<Game<unknown, unknown, unknown, unknown>, "id" | "rules">, Narrator])[];
  Board(props: { readonly picture: Picture }): ReactNode;
  /** Under the step's sentence. */
  Notes?(props: { readonly picture: Picture }): ReactNode;
}

export interface Column {
  /** Names it in an address's `sort`. No two games share one. */
  readonly key: string;
  /** Left out, it is only in the export. */
  readonly heading?: string;
  readonly csvHeadings: readonly string[];
  /** For a column of ratings, which has no total: how they are given, to be said under the table. */
  readonly ratedBy?: string;
}

export interface Rating {
  /** What it sorts by. Null where there is too little play to say. */
  readonly rank: number | null;
  readonly label: ReactNode;
  readonly csv: readonly (string | number | null)[];
}

/** The chart of one pupil's unaided work over time. */
interface TrendMeasure<Totals> {
  readonly title: string;
  readonly axis: string;
  readonly ticks: readonly { readonly height: number; readonly label: string }[];
  measure(totals: Totals): Measured;
}

export interface Measured {
  /** From 0 to 1, up the chart. Null where there are too few tries to say. */
  readonly height: number | null;
  readonly words: string;
  readonly tries: number;
}

export interface Share {
  readonly right: number;
  readonly tries: number;
}

/** From whether each try went well. */
export function shareOf(outcomes: readonly boolean[]): Share {
  return { right: outcomes.filter(Boolean).length, tries: outcomes.length };
}

const FEWEST_FOR_A_SHARE = 5;

interface ShareWords {
  readonly title: string;
  /** "Share of turns" */
  readonly axis: string;
  /** "3 of 4 turns" */
  counts(share: Share): string;
}

/** A trend in the share of tries that went well. */
export function shareChart<Totals>(
  { title, axis, counts }: ShareWords,
  share: (totals: Totals) => Share,
): TrendMeasure<Totals> {
  return {
    title,
    axis,
    ticks: [0, 0.5, 1].map((height) => ({ height, label: figure(height, { style: "percent" }) })),
    measure(totals) {
      const { right, tries } = share(totals);
      const words = counts({ right, tries });
      return tries < FEWEST_FOR_A_SHARE
        ? { height: null, words: WORDS.tooFewTries({ counts: words }), tries }
        : { height: right / tries, words, tries };
    },
  };
}

export interface ForParents<Totals> {
  /** A sentence that says what the game is, and how much of it was played. */
  played(blanks: { game: string; count: number }): string;
  count(totals: Totals): number;
  /** Something that the child can do unaided, beyond their skills. */
  strength?(totals: Totals): string | undefined;
}

/** The most that can be set as one piece of work. */
export const LARGEST_AMOUNT = 50;

/** What the form that sets work holds for one game. The practice's lists may still be empty. */
export interface Draft<Chosen extends Settable = Practice> {
  readonly practice: Chosen;
  readonly amount: string;
  /** Tasks that the teacher has typed in. */
  readonly typed?: string;
}

export interface Work<Chosen extends Settable = Practice> {
  readonly practice: Chosen;
  readonly amount: number;
}

export type PracticeOf<Name extends Practice["game"]> = Extract<Practice, { game: Name }>;

export interface FieldsProps<Chosen extends Settable = Practice> {
  readonly draft: Draft<Chosen>;
  onChange(draft: Draft<Chosen>): void;
}

/** Each function is given only its own game's practice. */
export interface PracticeForm<Chosen extends Settable = Practice> {
  /** Under the game's name: "Fractions". */
  readonly note: string;
  /** About ten minutes' play. */
  readonly usual: Draft<Chosen>;
  /** Null for a topic that it does not practise. It may narrow a wide one to what the pupils `missed`. */
  forTopic?(topic: Topic, missed: readonly Subject[]): Chosen | null;
  Fields?(props: FieldsProps<Chosen>): ReactNode;
  /** A practice's tasks as a teacher types them, if it is of typed tasks. Their number is then the amount. */
  typedIn?(practice: Chosen): string | undefined;
  /** A sentence saying what is wrong with a draft, or the work that its typed tasks make. Null takes it as it is. */
  read?(draft: Draft<Chosen>): Work<Chosen> | string | null;
  /** Why a practice that can be dealt should still not be set. */
  whyUnsettable?(practice: Chosen): string | null;
  /** What its title leaves out, for the list of assignments. */
  terms?(practice: Chosen): string[];
  readonly worksheet?: {
    /** For the Print tab. */
    readonly about: string;
    /** The practice on paper, or a sentence saying why it cannot be printed. */
    deal(asked: WorksheetAsked<Chosen>): Worksheet | string;
  };
}

export interface PrintoutLink {
  readonly path: ClassPage;
  readonly Icon: LucideIcon;
  readonly title: string;
  readonly about: string;
}
