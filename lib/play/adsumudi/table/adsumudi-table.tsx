"use client";

import { Presentation } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { DeviceTable } from "@/lib/play/boards/table/device-table";
import { ChipLink } from "@/lib/ui/chip";
import { askTableDealer, withDealer } from "./dealer/ask";
import { MODES } from "./modes";

const WORDS = wordsOf("adsumudiTable");

const [FIRST, ...OTHERS] = MODES;

export function AdsumudiTable(): ReactNode {
  // Copying a board reads its words, so it waits until there is a reader.
  const [boards] = useState(() => [withDealer(FIRST), ...OTHERS.map(withDealer)] as const);
  return (
    <DeviceTable boards={boards}>
      <ChipLink href="/adsumudi/present" className="self-start">
        <Presentation />
        {WORDS.starter}
      </ChipLink>
      <PrepareDealer />
    </DeviceTable>
  );
}

/** Starts the dealer while a game is being set up, and so after the form has been drawn. */
function PrepareDealer(): null {
  useEffect(() => void askTableDealer("prepare", null), []);
  return null;
}
