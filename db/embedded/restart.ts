// When Postgres cannot write its log, as on a full disk, it panics and expects to be started again.
import fs from "node:fs";
import { reasonOf } from "@/lib/platform/cannot-start";
import type { Thread } from "./thread";

/** Recovery from a crash may need a new 16 MB file of log, and room for the pages that it replays. */
const ROOM_TO_START_BYTES = 32 * 1024 * 1024;
const RETRY_MS = 2000;

/**
 * Gives the way to get the thread to use, for one caller at a time. One that has ended goes on refusing every statement
 * until the disk has room. Another is then started, which recovers every commit from the log.
 */
export function restarting(folder: string, first: Thread, start: () => Promise<Thread>): () => Promise<Thread> {
  let thread = first;
  let notBefore = 0;
  return async () => {
    if (!thread.ending() || performance.now() < notBefore) return thread;
    const { bavail, bsize } = fs.statfsSync(folder);
    try {
      if (bavail * bsize >= ROOM_TO_START_BYTES) thread = await start();
    } catch (error) {
      console.error(`The database did not start again, and will be tried again: ${reasonOf(error)}.`);
      notBefore = performance.now() + RETRY_MS;
    }
    return thread;
  };
}
