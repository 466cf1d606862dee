import { isolated } from "@/lib/platform/language/notation";

const LONGEST = 24;

/** What a link asked for, to be shown back: as it was written, whatever the reader's digits, but not at any length. */
export function shortened(asked: string): string {
  return isolated(asked.length > LONGEST ? `${asked.slice(0, LONGEST)}…` : asked);
}
