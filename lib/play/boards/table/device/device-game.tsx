import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Happening, Refusal } from "@/lib/games/game";
import { missesOf } from "@/lib/learning/pictures/subject";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { GUEST, playingId } from "@/lib/play/device/playing";
import type { Referee } from "@/lib/play/device/referee";
import { useLooks } from "@/lib/play/own-monster/use-grown";
import { useKnown } from "@/lib/play/players/use-known";
import { useToast } from "@/lib/ui/toast";
import { NotSaved } from "../../not-saved";
import type { AnyTableBoard } from "../board";
import { seatNames } from "../names";
import { refusalWords } from "../refusal-words";
import { TableScreen } from "../table-screen";
import type { Choices } from "./choices";
import { seatable } from "./owners";

interface DeviceGameProps {
  readonly board: AnyTableBoard;
  readonly referee: Referee;
  readonly choices: Choices;
  readonly optionsOpen: boolean;
  readonly withoutHints?: boolean;
  /** The page's own chip, given the board's word or two for the game. */
  readonly chip: (label: string) => ReactNode;
  readonly onAgain: (() => void) | null;
  readonly children: ReactNode;
}

/** A game that this device holds, with every person at the one screen. */
export function DeviceGame({
  board,
  referee,
  choices,
  optionsOpen,
  withoutHints,
  chip,
  onAgain,
  children,
}: DeviceGameProps): ReactNode {
  const { played, saved } = useSyncExternalStore(referee.held.subscribe, referee.held.snapshot);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [toast, say] = useToast();
  const people = seatable(useKnown());
  // The play of a guest has no owner, and their seat is the first that is not a computer's.
  const guestSeat = playingId() === GUEST ? played?.state.players.findIndex(({ computer }) => !computer) : undefined;
  const looks = useLooks(
    played?.state.players.map((_, seat) => choices.owners[seat] ?? (seat === guestSeat ? GUEST : null)) ?? [],
  );
  useAttendance(referee, !optionsOpen && !rulesOpen);
  if (!played) return null;

  const { record, state } = played;
  const status = board.game.status(state);
  const step = status.over ? "" : status.step;
  const alone = state.players.length === 1 && choices.owners[0] === playingId();
  const sitters = alone ? [] : choices.owners.map((owner) => people.find(({ id }) => id === owner));
  const given = sitters.map((sitter) => sitter && nicknameWords(sitter.name));
  // Beside someone who is signed in, a guest has no collection to come back to.
  const guest = playingId() === GUEST ? GUEST : undefined;
  const attempts = status.over && !choices.presenting ? board.game.attempts(record) : [];
  const occupants = seatNames(state.players, given).map((name, seat) => ({
    name,
    namedAsComputer: Boolean(state.players[seat]?.computer),
    monster: state.players[seat]?.computer ? undefined : looks[seat],
    mine: !state.players[seat]?.computer,
    ownArithmetic: choices.ownArithmetic,
    misses: missesOf(attempts, seat),
    collector:
      state.players[seat]?.computer || referee.held.purpose === "trial" ? undefined : (choices.owners[seat] ?? guest),
  }));
  const viewer = (status.over ? undefined : status.toMove.find((seat) => occupants[seat]?.mine)) ?? "screen";
  const view = board.game.view(state, viewer);

  async function add(happening: Happening<unknown>): Promise<Refusal | null> {
    const refusal = await referee.held.add(happening);
    if (refusal) say(refusalWords(refusal.code, board.refusals));
    return refusal;
  }

  return (
    <TableScreen
      board={board}
      gameId={record.id}
      table={{
        view,
        viewer,
        occupants,
        presenting: choices.presenting,
        withoutHints,
        now: referee.now,
        send: (seat, move) => add({ kind: "move", seat, step, move }),
        moveOn: () => void add({ kind: "table", change: { type: "move-on", step } }),
        again: onAgain,
      }}
      chip={chip(board.label(view.game))}
      rulesOpen={rulesOpen}
      onRules={setRulesOpen}
      onPause={(paused) => void add({ kind: "table", change: { type: paused ? "pause" : "resume" } })}
    >
      {!saved && <NotSaved />}
      {toast}
      {children}
    </TableScreen>
  );
}

/** The table is attended while its page is in sight and nothing covers it. */
function useAttendance(referee: Referee, uncovered: boolean): void {
  useEffect(() => {
    const follow = (): void => (uncovered && !document.hidden ? void referee.attend() : referee.leave());
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      referee.leave();
    };
  }, [referee, uncovered]);
}
