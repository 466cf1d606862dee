/** Starts PGlite on a thread of its own, so that the server goes on while it works, and passes messages to and fro. */
import { reasonOf } from "@/lib/platform/cannot-start";

export interface ThreadOptions {
  /** The database's own folder. An empty one is given a new database. */
  readonly files: string;
  /** Whether each commit waits for the disk. */
  readonly syncing: boolean;
}

export interface Statement {
  readonly text: string;
  readonly params: readonly unknown[];
  /** Whether Postgres should keep it parsed and planned. */
  readonly keep: boolean;
  /** The types whose values are wanted as text. */
  readonly unparsed: readonly number[];
}

export interface Answer {
  readonly columns: readonly { readonly name: string; readonly type: number }[];
  /** The rows, some at a time, as `v8.serialize` writes them: they cost nothing until they are read. */
  readonly pages: readonly Uint8Array[];
  /** What Postgres says that it did, such as "COMMIT". */
  readonly command: string | undefined;
}

export type Request = Statement | "close";
export type Reply = { readonly answer: Answer } | { readonly error: { readonly message: string } };

export interface Thread {
  /** Statements are run in the order that they were sent. */
  run(statement: Statement): Promise<Answer>;
  /** Why it has ended, if it has. Every statement then fails with this. */
  ending(): Error | undefined;
  /** Comes after the statements that were sent before it. */
  close(): Promise<void>;
}

/** From the working folder, as the migrations are. */
const SCRIPT = "./db/embedded/postgres-thread.js";

export async function startThread(options: ThreadOptions): Promise<Thread> {
  // Given an import, Next would try to bundle the script.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // This process's own flags, such as a loader's, are not for the thread.
  const worker = new Worker(SCRIPT, { workerData: options, execArgv: [] });
  const waiting: { resolve(reply: Reply): void; reject(error: unknown): void }[] = [];
  let thrown: unknown;
  let ending: Error | undefined;

  function nextReply(): Promise<Reply> {
    worker.ref();
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  worker.on("message", (reply: Reply) => {
    waiting.shift()?.resolve(reply);
    // An idle database does not keep the process alive.
    if (waiting.length === 0) worker.unref();
  });
  worker.on("error", (error) => {
    thrown = error;
  });
  // Only now are its files closed, so that another thread may open them.
  worker.on("exit", () => {
    ending = endingFor(thrown);
    for (const { reject } of waiting.splice(0)) reject(ending);
  });

  async function ask(request: Request): Promise<Answer> {
    if (ending) throw ending;
    worker.postMessage(request);
    return answerIn(await nextReply());
  }

  async function close(): Promise<void> {
    // The thread answers this by ending.
    await ask("close").catch(() => undefined);
  }

  await nextReply();
  return { run: ask, ending: () => ending, close };
}

export function answerIn(reply: Reply): Answer {
  if ("error" in reply) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply.answer;
}

/** Whatever ended the thread, callers see a Postgres that has hung up. What it threw keeps its code. */
function endingFor(thrown: unknown): Error {
  const message = thrown === undefined ? "The database has stopped" : reasonOf(thrown);
  return Object.assign(new Error(message), { severity: "FATAL" }, thrown instanceof Error && thrown);
}
