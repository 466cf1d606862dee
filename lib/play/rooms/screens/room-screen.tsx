"use client";

import { WifiOff } from "lucide-react";
import { type ReactNode, startTransition, useEffect, useOptimistic, useState, useSyncExternalStore } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { Failure } from "@/lib/platform/refused";
import { findBoard } from "@/lib/play/boards/table/find-board";
import { refusalWords } from "@/lib/play/boards/table/refusal-words";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { useToast } from "@/lib/ui/toast";
import { TryAgain } from "@/lib/ui/try-again";
import { useLasted } from "@/lib/ui/use-lasted";
import { RoomConnection } from "../client/connection";
import { noteLastRoom } from "../client/last-room";
import type { Order } from "../host-orders";
import type { Closing, RoomActions, RoomView } from "../protocol";
import { hasSeatForComputer, ordersWhenStalled, STALLED_AFTER_MS } from "../waiting";
import type { InRoom } from "./in-room";
import { Lobby } from "./lobby";
import { RoomGame } from "./room-game";
import { useBoards } from "./use-boards";
import { wayIn } from "./ways-in";

const WORDS = wordsOf("roomScreen");
const WAYS_IN = wordsOf("waysIntoRoom");
interface RoomScreenProps {
  readonly code: string;
  /** The link that others join by. */
  readonly link: string;
  /** Of the link. The server draws it, which spares a cheap tablet a tenth of a second. */
  readonly qrCode: ReactNode;
  /** The presenter's screen, which shows nothing secret, whoever opened it. */
  readonly screen: boolean;
  readonly ownArithmetic: boolean;
  readonly actions: RoomActions;
}

export function RoomScreen({ code, link, qrCode, screen, ownArithmetic, actions }: RoomScreenProps): ReactNode {
  const [connection] = useState(() => new RoomConnection(code, screen, actions));
  useEffect(() => connection.start(), [connection]);
  const {
    view: known,
    reachable,
    closed,
  } = useSyncExternalStore(connection.subscribe, connection.snapshot, connection.snapshot);
  const [view, showAtOnce] = useOptimistic(known, (room, order: Order) => room && optimisticView(room, order));
  const [toast, say] = useToast();
  const { boards, failed } = useBoards(view?.game);
  const [game] = boards;
  const board = view && game ? findBoard(game.tables, view.game, view.rules) : undefined;
  const me = view?.members.find(({ id }) => id === view.me);
  const stalled = useLasted(STALLED_AFTER_MS, `${view?.sequence}`);
  useWayBack(code, !screen && view?.kind === "open" && !closed);

  if (closed?.code === "other-table" || (closed?.code === "no-such-room" && view?.inClass)) {
    return <BackToClass why={closed} href={view?.classPage ?? "/"} />;
  }
  if (closed) return <ShutOut why={closed} path={screen ? `/room/${code}/screen` : `/room/${code}`} />;
  if (!view || !me || (!board && (view.play || failed))) {
    return (
      <PageShell title={WORDS.joining}>
        <Empty
          title={reachable && !failed ? WORDS.finding : WORDS.noConnection}
          mood="thinking"
          action={failed && <TryAgain />}
        />
      </PageShell>
    );
  }

  const arranges = me.host && !screen && !(view.inClass && me.plays);
  const addsComputers =
    arranges && !view.play && board !== undefined && hasSeatForComputer(view, board.game.seats(view.options).most);

  function tell(failure: Failure | null): Failure | null {
    if (!failure) return null;
    // A game's refusal is only a code. Its words are the board's.
    if (failure.field === "rules") say(refusalWords(failure.code, board?.refusals));
    else say(failure.code === "too-few" && addsComputers ? WORDS.addComputer : failure.message);
    return failure;
  }
  const room: InRoom = {
    ...{ view, board, me, link, qrCode, screen, ownArithmetic, arranges, addsComputers },
    FirstTurn: game?.FirstTurn,
    whenStalled: stalled && !screen ? ordersWhenStalled(view) : [],
    serverNow: () => connection.serverNow(),
    move: (sent) => connection.move(sent).then(tell),
    order(order) {
      const answer = connection.order(order).then(tell);
      startTransition(async () => {
        showAtOnce(order);
        await answer;
      });
      return answer;
    },
  };

  return (
    <>
      {view.play && board ? <RoomGame room={room} board={board} play={view.play} /> : <Lobby room={room} />}
      {toast}
      <div role="status" className="pointer-events-none fixed inset-x-4 top-2 z-40 flex justify-center">
        {!reachable && (
          <p className="piece flex items-center gap-2 rounded-full bg-yellow px-4 py-1 text-on-yellow">
            <WifiOff className="size-5" />
            {WORDS.reconnecting}
          </p>
        )}
      </div>
    </>
  );
}

/** While `isIn`, keeps Home's way back to this room fresh. It goes if the player is shut out. */
function useWayBack(code: string, isIn: boolean): void {
  useEffect(() => {
    if (!isIn) return undefined;
    const note = (): void => noteLastRoom(code);
    note();
    addEventListener("pagehide", note);
    return () => {
      removeEventListener("pagehide", note);
      noteLastRoom(null);
    };
  }, [code, isIn]);
}

function ShutOut({ why, path }: { readonly why: Closing; readonly path: string }): ReactNode {
  const { href, label } = wayIn(why.code, path) ?? { href: "/join", label: WAYS_IN.otherCode };
  return (
    <PageShell title={WORDS.title}>
      <Empty
        title={why.code === "no-such-room" ? WORDS.noGame : WORDS.shutOut}
        action={
          <ButtonLink tone="main" href={href}>
            {label}
          </ButtonLink>
        }
      >
        {why.message}
      </Empty>
    </PageShell>
  );
}

/** The room as it will be if a switch or a choice is accepted. Other orders wait for the server. */
function optimisticView(view: RoomView, order: Order): RoomView {
  if (order.type === "lock") return { ...view, locked: order.locked };
  if (order.type !== "place") return view;
  const members = view.members.map((member) =>
    member.id === order.member
      ? { ...member, level: order.level ?? member.level, plays: order.plays ?? member.plays }
      : member,
  );
  return { ...view, members };
}

/** A class finds its games on its own pages, so another code is no help to someone who is shut out of one. */
function BackToClass({ why, href }: { readonly why: Closing; readonly href: string }): ReactNode {
  const finished = why.code === "no-such-room";
  return (
    <PageShell title={WORDS.classGame}>
      <Empty
        title={finished ? WORDS.classGameOver : WORDS.wrongTable}
        mood={finished ? "happy" : "shrug"}
        action={
          <ButtonLink tone="main" href={href}>
            {href === "/" ? WAYS_IN.goHome : WORDS.backToClass}
          </ButtonLink>
        }
      >
        {finished ? WORDS.thanks : why.message}
      </Empty>
    </PageShell>
  );
}
