import { CalendarDays, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Seat } from "@/lib/games/game";
import { playTime } from "@/lib/games/table/at-table";
import { wordsOf } from "@/lib/platform/language/words";
import { SEAT_WORDS } from "@/lib/play/boards/table/names";
import { TableScreen } from "@/lib/play/boards/table/table-screen";
import { playingId } from "@/lib/play/device/playing";
import { Button, ButtonLink } from "@/lib/ui/button";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { AskingChip } from "@/lib/ui/question";
import { SoundSwitch } from "@/lib/ui/sound-switch";
import { memberName, STORED_NAMES } from "../member-names";
import type { MemberView } from "../protocol";
import { HoldUp } from "./hold-up";
import type { InPlay } from "./in-room";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { RoomSwitches } from "./room-switches";

const WORDS = wordsOf("roomScreen");

/** A game that the server holds, on the same board as one that a device does. */
export function RoomGame({ room, board, play }: InPlay): ReactNode {
  const { view, me, screen, order } = room;
  const [open, setOpen] = useState<"rules" | "room" | null>(null);
  const { status, players, clock } = play.view;
  const daily = view.kind === "daily";
  const step = status.over ? "" : status.step;
  const memberIn = (seat: Seat): MemberView | undefined => view.members.find((member) => member.seat === seat);
  function nameIn(seat: Seat): string {
    if (daily) return SEAT_WORDS.you;
    const member = memberIn(seat);
    return member ? memberName(member.name) : WORDS.someone;
  }
  const moveOn = (): void => void order({ type: "move-on", step });
  function pauseFromDialog(): void {
    setOpen(null);
    void order({ type: "pause" });
  }

  return (
    <TableScreen
      board={board}
      gameId={play.id}
      table={{
        view: play.view,
        viewer: play.viewer,
        occupants: players.map((_, seat) => ({
          name: nameIn(seat),
          namedAsComputer: memberIn(seat)?.name === STORED_NAMES.computer,
          monster: memberIn(seat)?.monster,
          mine: seat === play.viewer && !players[seat]?.computer,
          ownArithmetic: room.ownArithmetic,
          misses: seat === play.viewer ? play.misses : undefined,
          collector:
            seat === play.viewer && !players[seat]?.computer && !players[seat]?.shared ? playingId() : undefined,
        })),
        presenting: screen,
        onlyTry: daily,
        now: () => playTime(clock, room.serverNow() - play.startedAt),
        send: (_seat, move) => room.move({ play: play.id, step, move }),
        moveOn: me.host ? moveOn : null,
        again: me.host ? () => void order({ type: "start" }) : null,
      }}
      chip={
        daily ? (
          // In place of the room's code, since nobody else can come in.
          <ChipLink href="/daily">
            <CalendarDays />
            <span className="max-sm:sr-only">{WORDS.daily}</span>
          </ChipLink>
        ) : (
          <ChipButton aria-haspopup="dialog" onClick={() => setOpen("room")}>
            <Users role="img" aria-label={WORDS.room} />
            <span
              dir="ltr"
              className={
                screen ? "font-display font-semibold text-2xl tracking-wider roomy:text-4xl" : "max-[30rem]:sr-only"
              }
            >
              {view.code}
            </span>
          </ChipButton>
        )
      }
      rulesOpen={open === "rules"}
      onRules={(opened) => setOpen(opened ? "rules" : null)}
      onPause={me.host ? (paused) => void order({ type: paused ? "pause" : "resume" }) : null}
    >
      <HoldUp room={room} board={board} play={play} />
      {!screen && me.plays && me.seat === null && <p className="text-center text-sm text-soft">{WORDS.watching}</p>}
      {status.over && !me.host && !screen && !daily && <p className="text-center text-sm text-soft">{WORDS.stay}</p>}
      {status.over && me.host && !view.classPage && (
        <ChipButton className="shrink-0 self-center" onClick={() => order({ type: "to-lobby" })}>
          {WORDS.backToLobby}
        </ChipButton>
      )}
      {status.over && daily && (
        <ButtonLink href="/daily" tone="main" className="mb-2 shrink-0 self-center">
          {WORDS.seeResult}
        </ButtonLink>
      )}
      {view.classPage && (status.over || !screen) && (
        <ChipLink className="shrink-0 self-center" href={view.classPage}>
          {WORDS.backToClass}
        </ChipLink>
      )}
      <Dialog open={open === "room"} onClose={() => setOpen(null)} title={WORDS.thisGame}>
        {(screen || !view.inClass) && <Invitation room={room} />}
        <Members room={room} />
        {room.arranges && <RoomSwitches room={room} />}
        <SoundSwitch />
        {view.classPage && <ChipLink href={view.classPage}>{WORDS.backToClass}</ChipLink>}
        {screen && <ChipLink href={`/room/${view.code}`}>{WORDS.leaveScreen}</ChipLink>}
        {me.host && !status.over && clock.pausedAt === null && <Button onClick={pauseFromDialog}>{WORDS.pause}</Button>}
        {me.host && (room.arranges || screen) && !status.over && (
          <AskingChip {...WORDS.endQuestion} onYes={() => order({ type: "to-lobby" })}>
            {WORDS.end}
          </AskingChip>
        )}
      </Dialog>
    </TableScreen>
  );
}
