"use client";

import type { ReactNode } from "react";
import { DeviceTable } from "../table/device-table";
import { sumtateBoard } from "./board";

export function SumtateScreen(): ReactNode {
  return <DeviceTable boards={[sumtateBoard]} />;
}
