import type { ReactNode } from "react";
import { giveWay } from "@/lib/platform/turns";

let last = Promise.resolve();

/** On the server, for each of many things that are slow to draw. One is drawn at a time, with other requests between. */
export async function InTurn({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  last = last.then(giveWay);
  await last;
  return children;
}
