"use client";

import { createContext, type ReactNode, use } from "react";

/** What a layout puts at the end of the top bar on each of its pages. */
export const EndOfTopBar = createContext<ReactNode>(null);

export function TopBarEnd(): ReactNode {
  return use(EndOfTopBar);
}
