import { type ReactNode, useState } from "react";
import { collect, loadFeats } from "@/lib/play/device/feats";
import { playingId } from "@/lib/play/device/playing";
import { latestRecords } from "@/lib/play/device/records";
import { useOpened } from "@/lib/play/device/use-opened";
import type { FirstTurnProps } from "./guided-turn";

interface AfterFirstTurnProps {
  /** The id in the game's records. */
  readonly game: string;
  readonly FirstTurn: (props: FirstTurnProps) => ReactNode;
  /** Shown while the device is being read. */
  readonly meanwhile: ReactNode;
  readonly children: ReactNode;
}

/** A first turn is kept among a player's feats, as a stop's lesson is, so it follows them between devices. */
const featOf = (game: string): string => `first-turn-${game}`;

export async function noteFirstTurn(game: string): Promise<void> {
  await collect(playingId(), [featOf(game)]).catch(() => undefined);
}

/** Whether the player has neither played nor been taught this game. Where storage is blocked, nobody is taught every time. */
export async function isNewTo(game: string): Promise<boolean> {
  try {
    return (await latestRecords(game, 1)).length === 0 && !(await loadFeats(playingId())).includes(featOf(game));
  } catch {
    return false;
  }
}

/** `?show-me` asks for the lesson again. Someone who has brought a card goes straight to it. */
async function wantsLesson(game: string): Promise<boolean> {
  const query = new URLSearchParams(location.search);
  return query.has("show-me") || (!query.has("numbers") && !query.has("target") && isNewTo(game));
}

/** Teaches a newcomer before the game is dealt. */
export function AfterFirstTurn({ game, FirstTurn, meanwhile, children }: AfterFirstTurnProps): ReactNode {
  const [ask] = useState(() => () => wantsLesson(game));
  const wanted = useOpened(ask);
  const [taught, setTaught] = useState(false);
  if (wanted === null) return meanwhile;
  if (!wanted || taught) return children;

  function done(): void {
    history.replaceState(history.state, "", location.pathname);
    setTaught(true);
  }
  return <FirstTurn onDone={done} />;
}
