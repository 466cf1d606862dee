"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Panel } from "@/lib/ui/panel";
import { getLastRoom, noteLastRoom } from "../client/last-room";

const WORDS = wordsOf("lastRoom");
/** For the home page: the way back to a friends' room. A class game and the daily challenge have their own. */
export function LastRoomNotice(): ReactNode {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    const read = (): void => setCode(getLastRoom());
    read();
    // The back button can bring a page back without loading it.
    addEventListener("pageshow", read);
    return () => removeEventListener("pageshow", read);
  }, []);
  if (code === null) return null;

  function dismiss(): void {
    noteLastRoom(null);
    setCode(null);
  }

  return (
    <Panel look="notice" className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <p className="grow max-sm:w-full">{WORDS.left({ code })}</p>
      <ButtonLink tone="main" size="small" className="mb-1 max-sm:flex-1" href={`/room/${code}`}>
        {WORDS.back}
      </ButtonLink>
      <ChipButton aria-label={WORDS.dismiss} onClick={dismiss}>
        <X />
      </ChipButton>
    </Panel>
  );
}
