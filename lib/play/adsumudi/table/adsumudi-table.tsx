"use client";

import { Presentation } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { DeviceTable } from "@/lib/play/boards/table/device-table";
import { ChipLink } from "@/lib/ui/chip";
import { askTableDealer, withDealer } from "./dealer/ask";
import { MODES } from "./modes";

const [FIRST, ...OTHERS] = MODES;
const BOARDS = [withDealer(FIRST), ...OTHERS.map(withDealer)] as const;

export function AdsumudiTable(): ReactNode {
  return (
    <DeviceTable boards={BOARDS}>
      <ChipLink href="/adsumudi/present" className="self-start">
        <Presentation />
        Lesson starter: no seats or names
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
