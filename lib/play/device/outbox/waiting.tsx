"use client";

import { CloudAlert, CloudUpload } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "@/lib/ui/panel";
import { isPerson, playingId } from "../playing";
import type { RecordRow } from "../storage";
import { countInWords } from "./count-in-words";
import { waitingRows } from "./rows";
import { useWatched } from "./watch";

const WORDS = wordsOf("unsentWork");

async function ownWaiting(): Promise<RecordRow[]> {
  if (!isPerson(playingId())) return [];
  return (await waitingRows()).filter(({ owners, refusal }) =>
    owners.some((owner, seat) => owner === playingId() && (refusal?.seats?.includes(seat) ?? true)),
  );
}

/** The player's work that has not reached the server. It takes no room when there is none. */
export function Waiting(): ReactNode {
  const rows = useWatched(ownWaiting) ?? [];
  if (rows.length === 0) return null;
  const unsent = rows.filter(({ refusal }) => !refusal);
  const refused = rows.filter(({ refusal }) => refusal);
  const known: Readonly<Record<string, string>> = WORDS.reasons;
  const reasons = new Set(refused.map(({ refusal }) => known[refusal?.code ?? ""] ?? WORDS.refused));
  return (
    <Panel role="status" aria-label={WORDS.label} className="flex flex-col gap-2 *:flex *:items-start *:gap-3">
      {unsent.length > 0 && (
        <p>
          <CloudUpload className="size-6 shrink-0 text-accent" />
          <span>
            <strong>{WORDS.waiting({ work: countInWords(unsent) })}</strong>{" "}
            <span className="text-soft">{WORDS.safe}</span>
          </span>
        </p>
      )}
      {refused.length > 0 && (
        <p>
          <CloudAlert className="size-6 shrink-0 text-bad" />
          <span>
            <strong>{WORDS.kept({ work: countInWords(refused) })}</strong>{" "}
            <span className="text-soft">{[...reasons].join(" ")}</span>
          </span>
        </p>
      )}
    </Panel>
  );
}
