/**
 * How another of the server's threads uses the embedded database. It has a `Connection` of its own, whose statements
 * come here through a port, and wait their turn on the real one. The rows are read on that thread.
 */
import { on } from "node:events";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { giveWay } from "@/lib/platform/turns";
import type { Database } from "../database";
import { type Connection, connect } from "./connection";
import { type Answer, answerIn, type Reply, type Statement, type Thread } from "./thread";

const ROLLBACK: Statement = { text: "rollback", params: [], keep: false, unparsed: [] };

/** Gives the port to hand over. If it closes, as when its thread dies, any transaction that is open is rolled back. */
export function lendConnection(connection: Connection): MessagePort {
  const { port1, port2 } = new MessageChannel();
  void relay(port1, connection);
  return port2;
}

async function relay(port: MessagePort, { run, hold }: Connection): Promise<void> {
  const statements = on(port, "message", { close: ["close"] });
  const next = async (): Promise<Statement | undefined> => (await statements.next()).value?.[0];
  const succeed = (answer: Answer): void => port.postMessage({ answer });
  const fail = (error: Error): void => port.postMessage({ error: { ...error, message: error.message } });

  async function transact(to: Thread, begin: Statement): Promise<void> {
    succeed(await to.run(begin));
    for (let statement = await next(); statement; statement = await next()) {
      await to.run(statement).then(succeed, fail);
      if (statement.text === "commit" || statement.text === "rollback") return;
    }
    await to.run(ROLLBACK);
  }

  for (let statement = await next(); statement; statement = await next()) {
    const first = statement;
    await giveWay();
    await (first.text === "begin" ? hold((to) => transact(to, first)) : run(first).then(succeed)).catch(fail);
  }
}

export function borrowConnection(port: MessagePort): Database {
  const waiting: ((reply: Reply) => void)[] = [];
  port.on("message", (reply: Reply) => waiting.shift()?.(reply));
  const { db } = connect({
    async run(statement) {
      port.postMessage(statement);
      return answerIn(await new Promise((resolve) => waiting.push(resolve)));
    },
    ending: () => undefined,
    close: async () => port.close(),
  });
  return Object.assign(db, { alone: true } as const);
}
