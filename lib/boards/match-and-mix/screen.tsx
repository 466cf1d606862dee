"use client";

import type { ReactNode } from "react";
import { DeviceTable } from "@/lib/boards/table/device-table";
import { matchAndMixBoard } from "./board";

export function MatchAndMixScreen(): ReactNode {
  return <DeviceTable boards={[matchAndMixBoard]} />;
}
