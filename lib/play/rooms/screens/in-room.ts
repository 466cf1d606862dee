import type { ReactNode } from "react";
import type { Failure } from "@/lib/platform/refused";
import type { AnyTableBoard } from "@/lib/play/boards/table/board";
import type { Boards } from "@/lib/play/descriptor";
import type { Order } from "../host-orders";
import type { MemberView, RoomView, SentMove } from "../protocol";

/** What each part of a room's screen is handed. A refusal of a move or an order has already been shown. */
export interface InRoom {
  readonly view: RoomView;
  /** The lobby is shown while this is on its way. */
  readonly board: AnyTableBoard | undefined;
  readonly FirstTurn: Boards["FirstTurn"];
  readonly me: MemberView;
  readonly link: string;
  readonly qrCode: ReactNode;
  readonly screen: boolean;
  /** Whether this screen chooses the game and who is in it. A pupil who stands in for the teacher only keeps it going. */
  readonly arranges: boolean;
  /** Whether this screen can add a computer, and there is a seat for one. */
  readonly addsComputers: boolean;
  /** What this player may order because the room has stalled. Empty until it has. */
  readonly whenStalled: readonly Order[];
  readonly ownArithmetic: boolean;
  serverNow(): number;
  move(sent: Omit<SentMove, "id">): Promise<Failure | null>;
  order(order: Order): Promise<Failure | null>;
}

export interface InPlay {
  readonly room: InRoom;
  readonly board: AnyTableBoard;
  readonly play: NonNullable<RoomView["play"]>;
}
