"use client";

import type { ReactNode } from "react";
import { DeviceTable } from "../../table/device-table";
import { MODES } from "./modes";

export function AdsumudiTable(): ReactNode {
  return <DeviceTable boards={MODES} />;
}
