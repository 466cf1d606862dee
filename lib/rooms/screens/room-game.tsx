import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TableScreen } from "@/lib/boards/table/table-screen";
import { playTime } from "@/lib/games/table/at-table";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Panel } from "@/lib/ui/panel";
import type { RoomView } from "../protocol";
import type { InRoom } from "./in-room";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { RoomSwitches } from "./room-switches";

interface RoomGameProps {
  readonly room: InRoom;
  readonly play: NonNullable<RoomView["play"]>;
}

/** A game that the server holds, on the same board as one that a device does. */
export function RoomGame({ room, play }: RoomGameProps): ReactNode {
  const { view, board, me, screen, order } = room;
  const [open, setOpen] = useState<"rules" | "room" | null>(null);
  const { status, players, clock } = play.view;
  const step = status.over ? "" : status.step;
  const moveOn = (): void => void order({ type: "move-on", step });

  return (
    <TableScreen
      board={board}
      gameId={play.id}
      table={{
        view: play.view,
        viewer: play.viewer,
        sitters: players.map((_, seat) => ({
          name: view.members.find((member) => member.seat === seat)?.name ?? "Someone",
          mine: seat === play.viewer,
          ownArithmetic: room.ownArithmetic,
        })),
        presenting: screen,
        now: () => playTime(clock, room.serverNow() - play.startedAt),
        send: (_seat, move) => room.move({ play: play.id, step, move }),
        moveOn: me.host ? moveOn : null,
        again: me.host ? () => void order({ type: "start" }) : null,
      }}
      chip={
        <ChipButton aria-haspopup="dialog" onClick={() => setOpen("room")}>
          <Users role="img" aria-label="Room" />
          <span className={screen ? "font-display text-2xl tracking-wider" : "max-[30rem]:sr-only"}>{view.code}</span>
        </ChipButton>
      }
      rulesOpen={open === "rules"}
      onRules={(opened) => setOpen(opened ? "rules" : null)}
      onPause={me.host ? (paused) => void order({ type: paused ? "pause" : "resume" }) : null}
    >
      <Absence room={room} play={play} onSkip={moveOn} />
      {!screen && me.plays && me.seat === null && (
        <p className="text-center text-sm text-soft">You are watching. You can play in the next game.</p>
      )}
      <Dialog open={open === "room"} onClose={() => setOpen(null)} title="This game">
        <Invitation room={room} />
        <Members room={room} />
        {me.host && !screen && <RoomSwitches room={room} />}
        {me.host && (
          <Button onClick={() => order({ type: "to-lobby" })}>
            {status.over ? "Choose another game" : "End this game"}
          </Button>
        )}
      </Dialog>
    </TableScreen>
  );
}

/** Shown when the game is waiting only for people who have gone. */
function Absence({
  room: { view, me, order },
  play,
  onSkip,
}: RoomGameProps & { readonly onSkip: () => void }): ReactNode {
  const { status, players } = play.view;
  const waitingFor = status.over ? [] : status.toMove;
  const stalled = waitingFor.every((seat) => players[seat]?.away && !players[seat].computer);
  const [seat] = waitingFor;
  if (!stalled || seat === undefined) return null;
  const absent = view.members.find((member) => member.seat === seat);
  return (
    <Panel role="status" look="notice" className="flex shrink-0 flex-wrap items-center justify-center gap-2 py-1!">
      {absent?.name ?? "Someone"} is away.
      {me.host && <ChipButton onClick={onSkip}>Skip them</ChipButton>}
      {me.host && absent && (
        <ChipButton onClick={() => order({ type: "hand-over", member: absent.id })}>Let the computer play</ChipButton>
      )}
    </Panel>
  );
}
