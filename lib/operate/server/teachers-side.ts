/**
 * Next draws a page in stretches of up to a fifth of a second, which every room on its thread would wait for. So all
 * that is under /teach goes to a second copy of the app, on a thread of its own: `teachers-thread.ts`.
 */
import {
  request as ask,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { Loan, OpenDatabase } from "@/db/database";
import { splitPath } from "@/lib/platform/language/languages";
import { LOG_LEVEL, log, writeToLog } from "@/lib/platform/log";
import { localChanges } from "@/lib/play/rooms/announce";
import type { AppOptions } from "./app";
import { MOST_READ_HEADER_BYTES, REFUSALS, refuse } from "./bad-requests";
import { socketOn } from "./port-socket";

export interface ThreadOptions {
  readonly app: AppOptions;
  readonly loan: Loan;
}

/** From the thread: a line for the log, or a change that it has made to a room. */
export type News = { readonly line: string } | { readonly change: string };

export interface TeachersSide {
  /** Starts the thread, unless it is running. */
  readonly answer: RequestListener;
  /** Cuts off whatever the thread is still doing. */
  stop(): Promise<void>;
}

/** Headers that are about one connection, and not the message. */
const OF_ONE_HOP = ["connection", "expect", "trailer", "transfer-encoding"];

export function isForTeachers({ url = "" }: IncomingMessage): boolean {
  return /^\/teach($|[/?])/.test(splitPath(url).path);
}

export function teachersSide(app: AppOptions, database: OpenDatabase): TeachersSide {
  let thread: Worker | undefined;

  function start(): Worker {
    // The thread cannot see whether the log goes to a terminal.
    process.env.RECKON_LOG = LOG_LEVEL;
    const loan = database.lend();
    return new Worker(join(app.build, "cli", "teachers-thread.js"), {
      workerData: { app, loan } satisfies ThreadOptions,
      transferList: "port" in loan ? [loan.port] : [],
      execArgv: [],
    })
      .on("message", (news: News) => ("line" in news ? writeToLog(news.line) : localChanges.emit("heard", news.change)))
      .on("error", (error) => log.error("The teachers' thread failed", error))
      .on("exit", () => {
        thread = undefined;
      });
  }

  return {
    answer(request, response) {
      thread ??= start();
      const { port1, port2 } = new MessageChannel();
      thread.postMessage(port2, [port2]);
      passOn(request, response, port1);
    },
    stop: async () => void (await thread?.terminate()),
  };
}

/** Over HTTP, on a connection of its own, so that a hang-up at either end reaches the other. */
function passOn(request: IncomingMessage, response: ServerResponse, port: MessagePort): void {
  const encoding = request.headers["transfer-encoding"];
  const onward = ask({
    createConnection: () => socketOn(port),
    method: request.method,
    path: request.url,
    headers: { ...endToEnd(request), connection: "close", ...(encoding && { "transfer-encoding": encoding }) },
    maxHeaderSize: MOST_READ_HEADER_BYTES,
  });
  onward.on("response", (answer) => {
    response.writeHead(answer.statusCode ?? 500, endToEnd(answer));
    // An answer that is broken off destroys the response, so that part of a file is never taken for the whole.
    pipeline(answer, response, () => undefined);
  });
  onward.on("error", () => {
    if (!response.headersSent && !response.destroyed) refuse(request, response, REFUSALS.failed);
  });
  response.on("close", () => onward.destroy());
  // A body that was not wanted must still be read, or the asker's next request would wait behind it.
  request.pipe(onward).on("close", () => request.resume());
}

function endToEnd({ headers }: IncomingMessage): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_HOP.includes(name)));
}
