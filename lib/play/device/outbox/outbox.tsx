"use client";

import { useEffect } from "react";
import { withWords } from "@/lib/platform/language/words";
import { hasServer } from "@/lib/platform/site";
import { isPerson, playingId } from "../playing";
import { saveLastMoves } from "../records";
import { waitingRows } from "./rows";
import { Schedule } from "./schedule";
import { watchOutbox } from "./watch";

async function exchange(afresh: boolean): Promise<void> {
  await saveLastMoves();
  // Someone with no account, and nobody's work to send, has no use for the scripts that follow.
  if (!isPerson(playingId()) && (await waitingRows()).length === 0) return;
  const [{ sendWaiting }, { followPlayer }] = await Promise.all([
    withWords(import("./send")),
    withWords(import("./follow")),
  ]);
  await sendWaiting(afresh);
  await followPlayer(afresh);
}

let noteExchanged: () => void;
/** Resolves once this page has sent the player's work and heard what the server has of theirs, or has failed to. */
export const firstExchange = new Promise<void>((resolve) => {
  noteExchanged = resolve;
});

const schedule = new Schedule((afresh) => exchange(afresh).finally(noteExchanged));

/** Set work is fetched apart from the schedule, so that a record that cannot be sent does not hold it up. */
function connect(): void {
  schedule.now();
  if (!isPerson(playingId())) return;
  // If its script cannot be had, the network's return tries again.
  import("../assignments").then(
    ({ checkAssigned }) => checkAssigned(),
    () => undefined,
  );
}

/** Runs the outbox, from any page. Two tabs may send the same record, which the server counts once. */
export function Outbox(): null {
  useEffect(() => {
    if (!hasServer()) return void noteExchanged();
    const listening = new AbortController();
    addEventListener("online", connect, listening);
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? schedule.hurry() : schedule.soon()),
      listening,
    );
    const stopWatching = watchOutbox((change) => change === "played" && schedule.soon());
    connect();
    return () => {
      listening.abort();
      stopWatching();
    };
  }, []);
  return null;
}
