/** What next-auth found in cookies that it has opened. Opening one costs more than all the rest of a move. */
import { HOUR_MS } from "@/lib/math/time";
import { forgetOldest } from "@/lib/platform/forget-oldest";
import type { Person } from "./person";

export interface Opened {
  readonly signIn: string;
  readonly openedAt: number;
  /** Who it was found to be when it was last used, if anyone. */
  viewer?: Person | null;
}

export const MOST_OPENED = 20_000;

const opened = new Map<string, Opened>();

/** `open` gives the cookie's sign-in. Each is kept for an hour, so that an erased person's name does not stay in memory. */
export async function openOnce(key: string, open: () => Promise<string | undefined>): Promise<Opened | undefined> {
  forgetOldest(opened, ({ openedAt }) => opened.size > MOST_OPENED || Date.now() - openedAt >= HOUR_MS);
  if (!opened.has(key)) {
    const signIn = await open();
    if (signIn) opened.set(key, { signIn, openedAt: Date.now() });
  }
  return opened.get(key);
}
