"use client";

import { CloudAlert, CloudUpload } from "lucide-react";
import type { ReactNode } from "react";
import { Panel } from "@/lib/ui/panel";
import { isPerson, playingId } from "../playing";
import type { RecordRow } from "../storage";
import { countInWords } from "./count-in-words";
import { waitingRows } from "./rows";
import { useWatched } from "./watch";

const REASONS: Readonly<Record<string, string>> = {
  "unknown-rules": "The server needs an update first. Tell your teacher.",
  revoked: "Sign in again to send your work.",
  "bad-record": "The server could not read the moves. Tell your teacher.",
  diverged: "The server has the same game with other moves. Tell your teacher.",
  "not-yours": "The server has the same game under someone else’s name. Tell your teacher.",
  "too-large": "There is more than the server will take at once. Tell your teacher.",
};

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
  const reasons = new Set(
    refused.map(({ refusal }) => REASONS[refusal?.code ?? ""] ?? "The server said no. Tell your teacher."),
  );
  return (
    <Panel role="status" aria-label="Work on this device" className="flex flex-col gap-2 *:flex *:items-start *:gap-3">
      {unsent.length > 0 && (
        <p>
          <CloudUpload className="size-6 shrink-0 text-accent" />
          <span>
            <strong>Waiting to be sent: {countInWords(unsent)}.</strong>{" "}
            <span className="text-soft">Your work is safe here, and will go by itself.</span>
          </span>
        </p>
      )}
      {refused.length > 0 && (
        <p>
          <CloudAlert className="size-6 shrink-0 text-bad" />
          <span>
            <strong>Kept here, but not sent: {countInWords(refused)}.</strong>{" "}
            <span className="text-soft">{[...reasons].join(" ")}</span>
          </span>
        </p>
      )}
    </Panel>
  );
}
