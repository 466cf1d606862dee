/** What a game tells shared code about its rules. Shared code looks one up in `list.ts`, and never asks which it has. */
import type { z } from "zod";
import type { Operator } from "@/lib/math/fraction";
import type { Attempt, Game, Player, Seat } from "./game";
import type { Random } from "./random";
import type { Derived } from "./record";
import type { TableGame, TableState, TableView } from "./table/at-table";
import type { TableSetup } from "./table/rules";
import type { Schemas } from "./table/schema";
import type { Way } from "./tasks";

export interface RulesDescriptor {
  /** Each mode at each of its rules versions. Old versions stay, so that a stored record always finds its own. */
  readonly modes: readonly (Mode | TableMode)[];
  readonly practice: PracticeRules<{ readonly game: string }>;
  readonly daily?: DailyPart;
  readonly bests?: readonly PersonalBest[];
  /** For each of a record's attempts that ends a card, the way that it took. It is stored, since it takes a search. */
  waysTaken?(attempts: readonly Attempt[]): (Way | undefined)[];
  /** For `reckon selfplay`: one game between computers, as it is printed. Without `seats`, it is a game for one. */
  readonly selfplay?: {
    readonly seats?: { readonly least: number; readonly most: number };
    transcript(seed: number, seats: number): object;
  };
}

/** A game's part of the daily challenge. `Deal` names the columns of `daily_deals` that are its own. */
export interface DailyPart<Deal = object> {
  /** Its mode must have `dailyScore`. */
  readonly game: { readonly id: string; readonly rules: number };
  readonly outOf: number;
  /** Tells a try from the mode's other games, where the mode's own score would not say how far it got. */
  isTry?(setup: unknown): boolean;
  /** What everyone is dealt on one day. */
  deal(random: Random): Deal;
  /** One player's try at that deal. */
  start(deal: Deal, random: Random): { readonly options: unknown; readonly setup: TableSetup };
}

/** How far a try at the daily challenge has got. Only `unaided` is ranked. */
export interface DailyScore {
  readonly unaided: number;
  readonly helped: number;
  readonly finished: boolean;
}

/** A figure on a player's own page, from those of their games that meet every condition given. */
export interface PersonalBest {
  /** Its key in the `bests` of the game's descriptor in `lib/play`, which labels it. */
  readonly name: string;
  /** How many such games there are, or the highest score or points in one. */
  readonly figure: "count" | "score" | "points";
  readonly game: string;
  readonly setup?: Readonly<Record<string, string>>;
  readonly won?: true;
  readonly score?: number;
  readonly leastPoints?: number;
}

/** Why a practice cannot be dealt. `lib/play/undealable.ts` words it for a teacher. */
export type Undealable =
  | {
      readonly code: "no-answer";
      readonly numbers: readonly number[];
      readonly target: number;
      /** The operations that were allowed, unless all were. */
      readonly only?: readonly Operator[];
    }
  | { readonly code: "lacks-operation"; readonly anyOf: readonly Operator[] }
  | { readonly code: "fact-out-of-range"; readonly largest: number }
  | { readonly code: "not-in-pack"; readonly kinds: readonly string[] }
  | { readonly code: "not-with-stars" | "never-needed" | "pairs-need-gentle" };

/** How a game is set as work. */
export interface PracticeRules<Practice> {
  /** An object whose `game` is the game's name in the list. */
  readonly schema: z.ZodType<Practice>;
  /** Left out, all that the schema allows can be dealt. */
  whyUndealable?(practice: Practice): Undealable | null;
  /** The record is finished and has passed its own game's schemas, but may be of any game. */
  fulfils(derived: Derived, practice: Practice): boolean;
  /** For a practice whose questions the teacher wrote. Null, or left out, where they are dealt. */
  questions?(practice: Practice): SetQuestions | null;
}

export interface SetQuestions {
  /** How many different ones there are. */
  readonly count: number;
  /** Names the question in the setup of a record that fulfils the practice. */
  keyOf(setup: unknown): string;
}

/** One mode of a game, at one rules version: all that is needed to read, replay and score its records. */
export interface Mode<Setup = unknown, Move = unknown> {
  readonly game: Game<Setup, Move, unknown, unknown>;
  readonly schemas: { readonly setup: z.ZodType<Setup>; readonly move: z.ZodType<Move> };
  /** For what a seat did without help. Each thing that was dealt earns once, and time plays no part. */
  points(derived: Derived<Setup, Move>, seat: Seat): number;
  /** The seats whose win counts on the public board, if a room held the game. */
  rankedWinners?(derived: Derived<Setup, Move>): Seat[];
  /** Each record is one question of a run. A day's run is listed as one game. */
  readonly inRuns?: true;
  /** Its finished records are sent to every device on which their player signs in. */
  readonly followsPlayer?: true;
}

/** A mode for several seats, which can be played at one device or in a room. */
export interface TableMode<
  Options = unknown,
  Setup extends TableSetup = TableSetup,
  Move = unknown,
  State = unknown,
  View = unknown,
> extends Mode<Setup, Move> {
  readonly game: TableGame<Options, Setup, Move, State, View>;
  readonly schemas: Schemas<Options, Setup, Move>;
  /** A seat's score so far, from its own view. */
  runningScore(view: View, seat: Seat): number;
  dailyScore?(state: State): DailyScore;
  /** Whether a whole class can play it together, in one room. */
  readonly wholeClass?: true;
  readonly preparation?: Preparation<State>;
  /** The options that follow from being played in a room, where each player has a screen of their own. */
  inRoom?(kind: { readonly inClass: boolean; readonly wholeClass: boolean }): Partial<Options>;
  /** For a mode in which one player can be spared the clock: their move in a room, by what their teacher has set. */
  timedAs?(move: Move, noTimers: boolean): Move;
  /** For such a mode: a view in a room without anyone else's clock, so that nobody can tell who has none. */
  withOwnClockOnly?(view: TableView<View>): TableView<View>;
  /** For a mode that has a winner: how two computers are set against each other, to measure their strengths. */
  readonly contest?: { readonly options: Options; readonly player?: Omit<Player, "computer"> };
}

/** Work that a computer player needs done before it can move, and that is too slow for a server's main thread. */
export interface Preparation<State, Job = unknown, Result = unknown> {
  /** Null if no computer is waiting for anything that this process lacks. */
  needed(state: TableState<State>): Job | null;
  run(job: Job): Result;
  /** The built script that calls `run` on its `workerData`, and posts the result. */
  readonly threadScript: string;
  keep(result: Result): void;
}

/** Checks that a mode's parts fit each other, and then hides their types from the code that holds any mode. */
export function mode<Setup, Move>(described: Mode<Setup, Move>): Mode {
  return described;
}

export function tableMode<Options, Setup extends TableSetup, Move, State, View>(
  described: TableMode<Options, Setup, Move, State, View>,
): TableMode {
  return described;
}
