"use client";

import { type ReactNode, useState, useSyncExternalStore } from "react";
import { getStop } from "@/lib/learning/path/stops";
import { wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { checkAssigned, lastDelivery } from "@/lib/play/device/assignments";
import { loadLearner } from "@/lib/play/device/learner";
import { firstExchange } from "@/lib/play/device/outbox/outbox";
import { isPerson, playingId } from "@/lib/play/device/playing";
import { loadTodayState } from "@/lib/play/device/today";
import { useOpened } from "@/lib/play/device/use-opened";
import { MonsterChooser } from "@/lib/play/own-monster/chooser";
import { loadGrown } from "@/lib/play/own-monster/grown";
import { ButtonLink } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { shortened } from "@/lib/ui/shortened";
import { Ending } from "./ending";
import { HeldSession } from "./held-session";
import { PieceScreen } from "./piece-screen";

const WORDS = wordsOf("today");

interface Opened {
  readonly held: HeldSession;
  readonly choosesMonster: boolean;
}

/** Milliseconds to wait for the server, on a device that has some of the player's answers and on one that has none. */
const PATIENCE = { known: 3000, unknown: 15_000 };

/**
 * A session is planned once a day, and a letter's QR code comes straight here, on a phone that may know nothing of the
 * child. So their set work, knowledge and monster are first given time to arrive. With no connection there is no wait.
 */
async function catchUp(): Promise<void> {
  if (!isPerson(playingId()) || (await loadTodayState()) !== "fresh") return;
  const { hits, misses } = (await loadLearner()).overall;
  await Promise.race([
    Promise.all([firstExchange, lastDelivery() === "checking" && checkAssigned()]),
    new Promise((resolve) => setTimeout(resolve, hits + misses > 0 ? PATIENCE.known : PATIENCE.unknown)),
  ]);
}

/** Gives the name in the address, if it is no stop's. */
async function open(): Promise<Opened | { readonly unknown: string }> {
  const query = new URLSearchParams(location.search);
  const asked = query.get("stop");
  if (asked === null) {
    await catchUp();
    const [held, { chosen }] = await Promise.all([HeldSession.today(), loadGrown(playingId())]);
    const { turn, pieces } = held.snapshot().session;
    return { held, choosesMonster: !chosen && turn === 0 && pieces.every((piece) => !piece.open) };
  }
  const stop = getStop(asked);
  if (!stop) return { unknown: asked };
  const held = await HeldSession.visit(stop, query.has("lesson"));
  // Left in the address, it would start the visit again at each reload.
  query.delete("lesson");
  history.replaceState(history.state, "", `?${query}`);
  return { held, choosesMonster: false };
}

export function TodayScreen(): ReactNode {
  const opened = useOpened(open);
  if (!opened) return <Dealing title={WORDS.title} />;
  if ("held" in opened) return <InSession {...opened} />;
  const map = (
    <ButtonLink tone="main" href="/map">
      {WORDS.map}
    </ButtonLink>
  );
  return (
    <PageShell title={WORDS.title} className="flex">
      <Empty title={WORDS.noSuchStop} action={map}>
        {WORDS.unknownStop({ name: shortened(opened.unknown) })}
      </Empty>
    </PageShell>
  );
}

function InSession({ held, choosesMonster }: Opened): ReactNode {
  const { session, grown } = useSyncExternalStore(held.subscribe, held.snapshot);
  const [choosing, setChoosing] = useState(choosesMonster);
  if (grown) return <Ending session={session} grown={grown} gains={held.gains} player={held.player} />;
  if (!choosing) return <PieceScreen key={session.pieces.length} held={held} session={session} />;
  return (
    <PageShell title={WORDS.yourMonster} className="flex flex-col items-center gap-3">
      <div className="w-full max-w-2xl">
        <MonsterChooser onDone={() => setChoosing(false)} />
      </div>
      <ChipButton onClick={() => setChoosing(false)}>{WORDS.chooseLater}</ChipButton>
    </PageShell>
  );
}
