import type { ReactNode } from "react";
import type { Player, Refusal, Seat, Viewer } from "@/lib/games/game";
import type { Family } from "@/lib/games/list";
import type { TableGame, TableView } from "@/lib/games/table/at-table";
import type { Decision } from "@/lib/games/table/due";
import type { Intention, TableSetup } from "@/lib/games/table/rules";
import type { Subject } from "@/lib/learning/pictures/subject";
import type { Feat, Monsters } from "@/lib/play/monsters/feats";
import type { Look } from "@/lib/ui/monster-looks/look";

/** What the screen knows of whoever sits in a seat. None of it is in the record. */
export interface Occupant {
  readonly name: string;
  /** Set where the name itself says that this is a computer. */
  readonly namedAsComputer?: boolean;
  /** Their own monster. A computer has none, nor has a guest at someone else's device. */
  readonly monster?: Look;
  /** Whether this screen moves for the seat: every person at one device, or just one in a room. */
  readonly mine: boolean;
  /** Whether they enter each step's result themselves. */
  readonly ownArithmetic: boolean;
  /** The player on this device whose collection the seat's monsters go to, if there is one. */
  readonly collector?: string;
  /** What they got wrong, once the game is over. Never on a screen that everyone sees. */
  readonly misses?: readonly Subject[];
}

/** All that a board is given. It draws a view and sends moves, and does not know where the game is held. */
export interface BoardProps<View, Move> {
  readonly view: TableView<View>;
  /** Whose view it is. At one device, that is the first person who may move, or else the screen. */
  readonly viewer: Viewer;
  readonly occupants: readonly Occupant[];
  /** A huge display for a projector or a video call, run by one person from the keyboard. */
  readonly presenting: boolean;
  /** Set where a teacher has turned hints off. */
  readonly withoutHints?: boolean;
  /** Set for the daily challenge, which cannot be played again. */
  readonly onlyTry?: boolean;
  /** The play time now, to compare with a deadline. */
  now(): number;
  /** Answers the step on show. The device or room that holds the game tells the player of a refusal, so a board may ignore the result. */
  send(seat: Seat, move: Move): Promise<Refusal | null>;
  /** Ends the call, the turn or the round. Only for whoever runs the game. */
  readonly moveOn: (() => void) | null;
  /** Starts another game with the same players. Only for whoever runs the game. */
  readonly again: (() => void) | null;
}

export interface OptionsProps<Options> {
  readonly options: Options;
  /** Leaves out what makes sense only at one device. */
  readonly inRoom?: boolean;
  onChange(options: Options): void;
}

/** One game or mode, as a screen needs it. */
export interface TableBoard<Options, Setup extends TableSetup, Move, State, View> {
  readonly game: TableGame<Options, Setup, Move, State, View>;
  readonly family: Family;
  /** The game's name, and the mode's where a game has several. */
  readonly title: string;
  readonly mode?: { readonly name: string; readonly aim: string };
  readonly defaults: { readonly options: Options; readonly players: readonly Player[] };
  /** Whether each seat has a level of its own. */
  readonly hasLevels?: boolean;
  /** Whether it has a presenter's view. */
  readonly presents?: boolean;
  /** Whether "I do the arithmetic" applies to it. */
  readonly hasArithmetic?: boolean;
  /** For a game with a timer: the same options with it off. */
  untimed?(options: Options): Options;
  /** Words for the game's own refusal codes. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** A word or two for the chip that opens the options: "Classic", "Round 1 of 3". */
  label(view: View): string;
  readonly monsters: Monsters;
  /** What a seat has done that brings a monster. */
  feats(view: View, seat: Seat): Feat[];
  /** Fills the space under the top bar. When the game is over, it shows a `Result`. */
  Board(props: BoardProps<View, Move>): ReactNode;
  /** The game's own options. Seats are chosen beside them. */
  OptionsForm(props: OptionsProps<Options>): ReactNode;
  /** A short picture guide to the rules. */
  Guide(): ReactNode;
  /** In place of the game's own `deal` and `computer`, where those would hold up the main thread. */
  deal?(options: Options, players: readonly Player[]): Promise<Setup>;
  think?(decision: Decision<View>): Promise<Intention<Move> | null>;
}

/** For code that holds any board without looking inside it. */
export type AnyTableBoard = TableBoard<unknown, TableSetup, unknown, unknown, unknown>;

/** Whether one person has the game to themselves, with nothing at stake, so that a picture holds nobody up. */
export function isPlayedAlone({ view, onlyTry, presenting }: Omit<BoardProps<unknown, never>, "send">): boolean {
  return !onlyTry && !presenting && view.players.filter(({ computer }) => computer === null).length === 1;
}
