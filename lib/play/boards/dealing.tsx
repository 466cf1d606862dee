import type { ReactNode } from "react";
import type { Family } from "@/lib/games/list";
import { wordsOf } from "@/lib/platform/language/words";
import { GameScreen } from "@/lib/ui/game-screen";
import { Monster } from "@/lib/ui/monster";

const WORDS = wordsOf("boardNotices");

/** What a game's page shows until it has read the device's storage. */
export function Dealing({ game, title }: { readonly game?: Family; readonly title: string }): ReactNode {
  return (
    <GameScreen game={game} title={title} className="flex flex-col items-center justify-center gap-3">
      <Monster mood="thinking" label={WORDS.dealing} className="w-40" />
      <noscript>{WORDS.needsScript}</noscript>
    </GameScreen>
  );
}
