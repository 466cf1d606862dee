"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { useLasted } from "@/lib/ui/use-lasted";
import { useOwnVoice } from "@/lib/ui/voice";

const WORDS = wordsOf("supportForm");

/** Milliseconds that a browser is given to list its voices. */
const LISTING = 500;

/** For where reading aloud is on. It says so if this device cannot do it. */
export function NoVoice(): ReactNode {
  const isMute = useOwnVoice() === undefined;
  const isSure = useLasted(LISTING, isMute);
  return (
    <p role="status" className="text-bad text-sm empty:sr-only">
      {isMute && isSure && WORDS.noVoice}
    </p>
  );
}
