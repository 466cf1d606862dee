import { useEffect, useState } from "react";
import type { BoardDescriptor, Boards } from "@/lib/play/descriptor";
import { GAMES } from "@/lib/play/list";

export const EVERY_GAME = Symbol();

/** Kept for the whole page, so that a host who changes the game does not lose the lobby meanwhile. */
const loaded = new Map<BoardDescriptor, Boards>();

interface LoadedBoards {
  /** Of the games that have come, in the order that they are offered. */
  readonly boards: readonly Boards[];
  readonly failed: boolean;
}

/** Loads the boards of the game that has this mode, or of every game. With no mode yet, it loads nothing. */
export function useBoards(mode: string | typeof EVERY_GAME | undefined): LoadedBoards {
  const [outcome, setOutcome] = useState({ mode, failed: false });
  useEffect(() => {
    let isWanted = true;
    const missing = gamesWith(mode).filter((game) => !loaded.has(game));
    if (missing.length === 0) return undefined;
    void Promise.allSettled(missing.map(async (game) => loaded.set(game, await game.load()))).then(() => {
      if (isWanted) setOutcome({ mode, failed: missing.some((game) => !loaded.has(game)) });
    });
    return () => {
      isWanted = false;
    };
  }, [mode]);
  return {
    boards: gamesWith(mode).flatMap((game) => loaded.get(game) ?? []),
    failed: outcome.mode === mode && outcome.failed,
  };
}

function gamesWith(mode: string | typeof EVERY_GAME | undefined): readonly BoardDescriptor[] {
  return GAMES.filter(({ family }) => mode === EVERY_GAME || mode?.startsWith(family));
}
