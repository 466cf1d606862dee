"use client";

import { type ReactNode, useState } from "react";
import { dateFormat } from "@/lib/platform/language/formats";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Panel } from "@/lib/ui/panel";
import { Problem } from "@/lib/ui/problem";
import { answerClaim, findClaimable } from "./claim";
import { countInWords } from "./count-in-words";
import { useWatched } from "./watch";

const WORDS = wordsOf("guestPlay");

const DAY = { weekday: "long", day: "numeric", month: "long" } as const;

/** Asks a player, once, whether guests' play on this device was theirs. It takes no room when there is none. */
export function ClaimOffer(): ReactNode {
  const claimable = useWatched(findClaimable);
  const [failed, setFailed] = useState(false);
  if (!claimable) return null;
  const answer = (mine: boolean): void => void answerClaim(claimable, mine).catch(() => setFailed(true));
  const dayOf = (end: number): string => dateFormat(DAY).format(claimable.rows.at(end)?.record.startedAt);
  const [played, first, last] = [countInWords(claimable.rows), dayOf(0), dayOf(-1)];
  return (
    <Panel
      look="notice"
      role="group"
      aria-label={WORDS.question}
      className="flex flex-wrap items-center gap-x-6 gap-y-3"
    >
      <p className="grow basis-64">
        <strong className="block font-display text-xl">{WORDS.question}</strong>
        {first === last ? WORDS.onDay({ played, day: first }) : WORDS.onDays({ played, first, last })}
      </p>
      <div className="flex flex-wrap gap-3 pb-1">
        <Button size="small" onClick={() => answer(true)}>
          {WORDS.yes}
        </Button>
        <Button size="small" onClick={() => answer(false)}>
          {WORDS.no}
        </Button>
      </div>
      <Problem>{failed && WORDS.notKept}</Problem>
    </Panel>
  );
}
