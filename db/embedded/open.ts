import { mkdirSync } from "node:fs";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";
import type { Loan, OpenDatabase } from "../database";
import { connect } from "./connection";
import { draftDatabase, hasDatabase, installDraft, startPostgres } from "./files";
import { lendConnection } from "./lending";
import { lockFolder } from "./lock";
import { restarting } from "./restart";
import { type Answer, answerTask } from "./tasks";
import { startVacuuming } from "./upkeep";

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
    const stopVacuuming = startVacuuming(connection.db);
    const close = async (): Promise<void> => {
      stopVacuuming();
      await connection.close();
      unlock?.();
    };
    // It has only ever the one instance, so there is nobody to tell or hear from.
    const db = Object.assign(connection.db, { alone: true } as const);
    const lend = (): Loan => ({ port: lendConnection(connection) });
    return { kind: "embedded", db, close, listen: () => undefined, lend, answerTasks };
  } catch (error) {
    unlock?.();
    throw error instanceof CannotStart
      ? error
      : new CannotStart(`Cannot use the data folder ${folder}: ${reasonOf(error)}.`);
  }
}
