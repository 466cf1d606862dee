import { mkdirSync } from "node:fs";
import { sql } from "drizzle-orm";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";
import type { Database, OpenDatabase } from "../database";
import { connect } from "./connection";
import { draftDatabase, hasDatabase, installDraft, startPostgres } from "./files";
import { lockFolder } from "./lock";
import { restarting } from "./restart";
import { type Answer, answerTask } from "./tasks";

const UPKEEP_MS = 5 * 60_000;

export async function openEmbedded(folder: string): Promise<OpenDatabase> {
  let unlock: (() => void) | undefined;
  let answer: Answer | undefined;
  const answerTasks = (given: Answer): void => {
    answer = given;
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder, (socket) => (answer ? answerTask(socket, answer) : socket.destroy()));
    if (!hasDatabase(folder)) {
      await draftDatabase(folder);
      installDraft(folder);
    }
    const thread = await startPostgres(folder);
    const connection = connect(
      thread,
      restarting(folder, thread, () => startPostgres(folder)),
    );
    const upkeep = setInterval(() => vacuum(connection.db), UPKEEP_MS).unref();
    const close = async (): Promise<void> => {
      clearInterval(upkeep);
      await connection.close();
      unlock?.();
    };
    // It has only ever the one instance, so there is nobody to hear from.
    return { kind: "embedded", db: connection.db, close, listen: () => undefined, answerTasks };
  } catch (error) {
    unlock?.();
    throw error instanceof CannotStart
      ? error
      : new CannotStart(`Cannot use the data folder ${folder}: ${reasonOf(error)}.`);
  }
}

/** PGlite has no background processes, so left alone its tables and its log only grow. */
async function vacuum(db: Database): Promise<void> {
  try {
    await db.execute(sql`vacuum (analyze)`);
    await db.execute(sql`checkpoint`);
  } catch (error) {
    console.error(`The database's upkeep failed: ${reasonOf(error)}.`);
  }
}
