"use client";

import { UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { useKnown } from "@/lib/play/players/use-known";
import { Button } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { fetchAnswer, useLatest } from "@/lib/ui/use-latest";
import { useLoaded } from "@/lib/ui/use-loaded";
import type { Invitation } from "../protocol";

const WORDS = wordsOf("classGameNotice");

const ADDRESS = "/api/v1/class-game";
const EVERY_MS = 5000;

const loadTitles = (): Promise<typeof import("../title")> => withWords(import("../title"));

/** For the home page, which is static: a pupil's class game arrives after it. */
export function ClassGameNotice(): ReactNode {
  const isPupil = useKnown()?.player?.kind === "pupil";
  const { answer, stale } = useLatest<{ game: Invitation | null }>(isPupil ? ADDRESS : null, EVERY_MS);
  const [failed, setFailed] = useState(false);
  const game = stale ? null : answer?.game;
  const titles = useLoaded(loadTitles, Boolean(game));

  async function join(): Promise<void> {
    const place = await fetchAnswer<{ code: string }>(ADDRESS, "POST");
    setFailed(!place);
    if (place) location.assign(localPath(`/room/${place.code}`));
  }

  return (
    <div aria-live="polite" className="empty:absolute">
      {game && (
        <Panel look="notice" className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <UsersRound className="size-9 shrink-0 text-accent" />
          <p className="flex-1 basis-40">
            {WORDS.playing({
              game: titles?.titleInClass(game.mode) ?? game.title,
              b: (title) => <b className="block font-display font-semibold text-2xl">{title}</b>,
            })}
          </p>
          <Button tone="main" className="mb-1 max-sm:w-full" onClick={join}>
            {game.atTables ? WORDS.goToTable : WORDS.join}
          </Button>
          <Problem>{failed && WORDS.failed}</Problem>
        </Panel>
      )}
    </div>
  );
}
