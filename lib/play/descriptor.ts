/** What a game tells shared screens about itself. They look one up in `list.ts`, and never ask which they have. */
import type { ReactNode } from "react";
import type { Family } from "@/lib/games/list";
import type { Practice } from "@/lib/games/practice";
import type { Feat, Monsters } from "@/lib/play/monsters/feats";
import type { CardTurnProps } from "./boards/first-turn/card-script";
import type { FirstTurnProps } from "./boards/first-turn/guided-turn";
import type { AnyTableBoard } from "./boards/table/board";
import type { PracticeScreen, Tracker } from "./practice/tracker";

export interface Link {
  readonly href: string;
  readonly label: string;
}

/**
 * The light part, which any page may read, on the server or in a browser. It imports no board and no schema.
 * Whatever holds words is a getter, so it must not be read as a file loads.
 */
export interface BoardDescriptor<Game extends Family = Family> {
  readonly family: Game;
  /** It has no box on the home page and no class board, and a page of progress leaves it out until it is played. */
  readonly minor?: true;
  readonly name: string;
  readonly aim: string;
  /** The maths in it, and who can play. */
  readonly facts: string;
  /** The picture on its box on the home page. It fills whatever space it is given. */
  readonly Cover: () => ReactNode;
  /** What `accent` and `tint` become inside an element with its `data-game`, in each theme. */
  readonly colours: Readonly<Record<"light" | "dark", { readonly accent: string; readonly tint: string }>>;
  /** Starts play at once, on good defaults. */
  readonly href: string;
  /** For "More", at the foot of the home page. */
  readonly links?: {
    readonly forPlayers: readonly Link[];
    readonly forTeachers: readonly Link[];
  };
  /** The pages that a device stores for playing offline. */
  readonly pages: readonly string[];
  readonly monsters: Monsters;
  /** By the id that their records have. */
  readonly modes: Readonly<Record<string, ModeWords>>;
  /** How its points are earned, in a sentence or two. */
  readonly pointRule: string;
  /** For a game with a part in the daily challenge. It is drawn with a counter for each thing that its score counts. */
  readonly daily?: {
    /** "3 of 4 levels" */
    reached(score: number, outOf: number): string;
    readonly aim: string;
    readonly help: string;
    readonly counters: "large" | "small";
  };
  /** For a game with a public board: what is ranked there, and where to earn it. */
  readonly publicBoard?: Link & { readonly rule: string };
  /** The labels of its rules' `bests`, by name. */
  readonly bests?: Readonly<Record<string, string>>;
  /** The feats in the player's stored records, which may have been played on another device. */
  storedFeats?(): Promise<Feat[]>;
  readonly practice: {
    /** What an assignment's amount counts, as a key that is never shown: "card". */
    readonly unit: string;
    /** What follows the game's name in the title of a practice, if anything: "the 7 and 8 tables". */
    topic(practice: Practice<Game>): string | undefined;
  };
  /** For browsers only. It comes from a "use client" file, so that a server page that reads the list bundles no board. */
  load(): Promise<Boards<Game>>;
}

export interface ModeWords {
  readonly name: string;
  /** Its name beside its game's, where that differs. */
  readonly short?: string;
  /** Its name as a class game, where that differs. */
  readonly inClass?: string;
  /** "3 cards taken". Left out, it is "You scored 3". */
  result?(score: number): string;
  /** Whether winning it is something to show. */
  readonly contest?: true;
  /** Offers it for a whole class, which its rules must allow. A teacher's form starts on the `usual` one. */
  readonly wholeClass?: "usual" | "offered";
}

/** The heavy part: the screens on which the game is played. */
export interface Boards<Game extends Family = Family> {
  /** Its modes for several seats, in the order that they are offered. A mode's older rules versions come before it. */
  readonly tables: readonly AnyTableBoard[];
  /** Left out, the game needs no teaching. */
  readonly FirstTurn?: (props: FirstTurnProps) => ReactNode;
  /** For a game whose board can play the cards in the path's lessons. */
  readonly CardTurn?: (props: CardTurnProps) => ReactNode;
  /** The mode that a practice is played in. A player who has no record of it is taught the first turn. */
  readonly practiceMode: string;
  /** Deals, or goes back to where the player left off, and gives the screen to play it on. */
  openPractice(tracker: Tracker, practice: Practice<Game>): Promise<PracticeScreen>;
}
