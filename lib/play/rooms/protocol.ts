/** What a browser is told of a room. It can be imported in one. */

import type { Seat, Strength, Viewer } from "@/lib/games/game";
import type { Level } from "@/lib/games/level";
import type { TableView } from "@/lib/games/table/at-table";
import type { Subject } from "@/lib/learning/pictures/subject";
import type { Outcome } from "@/lib/platform/refused";
import type { Look } from "@/lib/ui/monster-looks/look";
import type { Order } from "./host-orders";
import type { Room } from "./room";

export const ROOM_CODE_LENGTH = 5;

/** A stream says something at least this often, so a longer silence means that it is dead or held back. */
export const HEARTBEAT_MS = 5000;

export interface MemberView {
  readonly id: number;
  readonly name: string;
  /** Their own monster, if their device has told of it. */
  readonly monster?: Look;
  readonly computer: Strength | null;
  /** Null where it is not this viewer's to know. */
  readonly level: Level | null;
  readonly host: boolean;
  readonly plays: boolean;
  readonly seat: Seat | null;
  readonly present: boolean;
  readonly removed: boolean;
}

export interface RoomView {
  readonly code: string;
  /** Of two views, the one with the higher number is the later. */
  readonly sequence: number;
  /** When it differs from a page's own, the page is out of date. */
  readonly build: string;
  /** The server's clock. */
  readonly now: number;
  readonly game: string;
  readonly rules: number;
  readonly options: unknown;
  readonly kind: Room["kind"];
  readonly inClass: boolean;
  /** For a teacher: the address of the page from which the class game is run. */
  readonly classPage: string | null;
  readonly locked: boolean;
  /** The id of the member who is looking. */
  readonly me: number;
  readonly members: readonly MemberView[];
  /** Null in the lobby. */
  readonly play: {
    readonly id: string;
    readonly startedAt: number;
    readonly viewer: Viewer;
    readonly view: TableView<unknown>;
    /** The viewer's own, once the game is over. */
    readonly misses?: readonly Subject[];
  } | null;
}

/** Why a stream has ended for good: the event `closed` carries one. */
export interface Closing {
  readonly code: string;
  readonly message: string;
}

export interface SentMove {
  /** The game that it was made in. */
  readonly play: string;
  readonly id: string;
  readonly step: string;
  readonly move: unknown;
}

/** A move has been committed, and is in every view from this `sequence` on. */
export type Receipt = Pick<RoomView, "sequence">;

/** The server actions, which a page hands to its screen. `screen` asks for the view that everyone may see. */
export interface RoomActions {
  join(input: { code: string; screen: boolean; monster?: Look }): Promise<Outcome<RoomView>>;
  /** With `brief`, the answer leaves out the view, for a sender whose stream is bringing it. */
  move(input: { code: string; brief?: boolean } & SentMove): Promise<Outcome<RoomView | Receipt>>;
  order(input: { code: string; screen: boolean; order: Order }): Promise<Outcome<RoomView>>;
}
