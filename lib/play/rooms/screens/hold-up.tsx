/** The notices that say why a room is not moving, each with the way on. */
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import { AskingChip } from "@/lib/ui/question";
import { useLasted } from "@/lib/ui/use-lasted";
import type { Order } from "../host-orders";
import { memberName } from "../member-names";
import { awaitedIn } from "../waiting";
import type { InPlay, InRoom } from "./in-room";

const WORDS = wordsOf("roomHoldUp");
/** How long someone who is here may think about a turn before the host is offered a way past them. */
const THINKING_MS = 30_000;

/** Shown when the game is waiting only for people who have gone, or for a turn that is not being taken. */
export function HoldUp({ room, board, play }: InPlay): ReactNode {
  const { view, me, screen, whenStalled, order } = room;
  const { status, players, clock } = play.view;
  const slow = useLasted(THINKING_MS, `${play.id} ${status.over || status.step} ${clock.pausedFor}`);
  if (!status.over && !screen && me.seat !== null && players[me.seat]?.computer) {
    return (
      <Notice>
        {WORDS.computerHasMySeat}
        <ChipButton onClick={() => order({ type: "take-back" })}>{WORDS.takeBack}</ChipButton>
      </Notice>
    );
  }
  // A clock ends the wait by itself, and a whole class waits for its teacher, never for a pupil.
  if (status.over || status.deadline !== null || clock.pausedAt !== null || view.kind === "whole-class") {
    return <Stalled room={room} />;
  }

  const [awaited] = awaitedIn(view);
  if (!awaited) return <Stalled room={room} />;
  if (status.toMove.some((seat) => players[seat]?.computer || seat === play.viewer)) return null;
  const away = status.toMove.every((seat) => players[seat]?.away);
  const stalled = whenStalled.length > 0;
  // A board with a presenter's view has the host's own ways of moving on.
  if (!away && !stalled && !(slow && me.host && !board.presents)) return null;

  const name = memberName(awaited.name);
  return (
    <Notice>
      {away ? WORDS.away({ name }) : WORDS.thinking({ name })}
      {(me.host || stalled) && (
        <AskingChip
          key={status.step}
          {...WORDS.skipQuestion}
          title={WORDS.skipQuestion.title({ name })}
          onYes={() => order({ type: "move-on", step: status.step })}
        >
          {WORDS.skip}
        </AskingChip>
      )}
      {((me.host && away) || stalled) && (
        <ChipButton onClick={() => order({ type: "hand-over", member: awaited.id })}>{WORDS.handOver}</ChipButton>
      )}
    </Notice>
  );
}

/** For a player whose host has left the room waiting: in the lobby, in a pause, between rounds or after a game. */
export function Stalled({ room: { view, me, whenStalled, order } }: { readonly room: InRoom }): ReactNode {
  const [next] = whenStalled;
  if (!next || me.host) return null;
  const give = (): void => void order(next);
  return (
    <Notice>
      {WORDS.stalled}
      {next.type === "move-on" ? (
        <AskingChip {...WORDS.moveOnQuestion} onYes={give}>
          {WORDS.moveOn}
        </AskingChip>
      ) : (
        <ChipButton onClick={give}>{labelOf(next, view.play !== null)}</ChipButton>
      )}
    </Notice>
  );
}

function labelOf({ type }: Order, played: boolean): string {
  if (type === "resume") return WORDS.resume;
  return played ? WORDS.again : WORDS.start;
}

function Notice({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Panel
      role="status"
      look="notice"
      className="flex shrink-0 flex-wrap items-center justify-center gap-x-2 gap-y-1 py-1! text-center"
    >
      {children}
    </Panel>
  );
}
