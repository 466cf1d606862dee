"use client";

import { Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { ChipLink } from "@/lib/ui/chip";
import { DeviceTable } from "../../table/device-table";
import { MODES } from "./modes";

export function AdsumudiTable(): ReactNode {
  return (
    <DeviceTable boards={MODES}>
      <ChipLink href="/adsumudi/present" className="self-start">
        <Presentation />
        Lesson starter: no seats or names
      </ChipLink>
    </DeviceTable>
  );
}
