/** The thread that `teachers-side.ts` starts, built as `teachers-thread.js`. Each message to it is a new connection. */
import { createServer } from "node:http";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { borrowDatabase } from "@/db/open";
import { shareDatabase } from "@/db/shared";
import { log } from "@/lib/platform/log";
import { changeOf, localChanges } from "@/lib/play/rooms/announce";
import { loadApp } from "./app";
import { MOST_READ_HEADER_BYTES } from "./bad-requests";
import { socketOn } from "./port-socket";
import type { News, ThreadOptions } from "./teachers-side";

const { app, loan } = workerData as ThreadOptions;
const tell = (news: News): void => parentPort?.postMessage(news);

// A thread's own stream holds lines back, and loses them if the thread ends.
process.stderr.write = (line): boolean => {
  tell({ line: String(line) });
  return true;
};
localChanges.on("changed", (room) => tell({ change: changeOf(room) }));

// Next swallows uncaught errors, so a thread that could not start would otherwise live on, and answer nobody.
try {
  await shareDatabase(() => borrowDatabase(loan));
  const server = createServer({ maxHeaderSize: MOST_READ_HEADER_BYTES }, await loadApp(app, { forTeachers: true }));
  parentPort?.on("message", (port: MessagePort) => server.emit("connection", socketOn(port)));
} catch (error) {
  log.error("The teachers' thread cannot start", error);
  process.exit(1);
}
