"use client";

import { useEffect } from "react";
import { noteLookUp } from "@/lib/device/looked-up";
import type { Card } from "@/lib/games/adsumudi/card";

/** Where storage is blocked there is no assignment to be helped with. */
export function NoteLookUp({ numbers, target }: Card): null {
  useEffect(() => void noteLookUp({ numbers, target }).catch(() => undefined), [numbers, target]);
  return null;
}
