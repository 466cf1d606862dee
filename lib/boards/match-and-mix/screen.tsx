"use client";

import type { ReactNode } from "react";
import { DeviceTable } from "@/lib/boards/table/device-table";
import { matchAndMixBoard } from "./board";

const BOARDS = [matchAndMixBoard];

export function MatchAndMixScreen(): ReactNode {
  return <DeviceTable boards={BOARDS} />;
}
