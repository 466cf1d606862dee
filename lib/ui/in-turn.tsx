import { setImmediate } from "node:timers/promises";
import type { ReactNode } from "react";

let last = Promise.resolve();

/** On the server, for each of many things that are slow to draw. One is drawn at a time, with other requests between. */
export async function InTurn({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  last = last.then(() => setImmediate());
  await last;
  return children;
}
