import { type ReactNode, useState } from "react";
import { latestRecords } from "@/lib/device/records";
import { useOpened } from "@/lib/device/use-opened";
import type { FirstTurnProps } from "./guided-turn";

interface AfterFirstTurnProps {
  /** The id in the game's records. */
  readonly game: string;
  readonly FirstTurn: (props: FirstTurnProps) => ReactNode;
  /** Shown while the device is being read. */
  readonly meanwhile: ReactNode;
  readonly children: ReactNode;
}

/** Whether the player has no game of this kind on the device. Where storage is blocked, nobody is taught every time. */
export async function isNewTo(game: string): Promise<boolean> {
  return (await latestRecords(game, 1).catch(() => null))?.length === 0;
}

/** Teaches a newcomer before the game is dealt. `?show-me` asks for that again, and any other query is a card to play. */
export function AfterFirstTurn({ game, FirstTurn, meanwhile, children }: AfterFirstTurnProps): ReactNode {
  const [ask] = useState(() => async () => (location.search ? location.search.startsWith("?show-me") : isNewTo(game)));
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
