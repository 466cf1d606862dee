import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { CannotStart, reasonOf } from "../cannot-start";
import type { OpenDatabase } from "../database";
import { type Answer, answerCall } from "./calls";
import { lockFolder } from "./lock";
import { SYNCING, syncPath, syncTree } from "./sync";

/** A folder opens only under the major version that made it. To change this, first write a way across. */
const POSTGRES_VERSION = "19";
const UPKEEP_MS = 5 * 60_000;

export async function openEmbedded(folder: string): Promise<OpenDatabase> {
  let unlock: (() => void) | undefined;
  let answer: Answer | undefined;
  const takeCalls = (given: Answer): void => {
    answer = given;
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder, (socket) => (answer ? answerCall(socket, answer) : socket.destroy()));
    const client = await startPostgres(folder);
    const upkeep = setInterval(() => keepUp(client), UPKEEP_MS).unref();
    const close = async (): Promise<void> => {
      clearInterval(upkeep);
      await client.close();
      unlock?.();
    };
    // It has only ever the one instance, so there is nobody to hear from.
    return { kind: "embedded", db: drizzle(client), close, listen: () => undefined, takeCalls };
  } catch (error) {
    unlock?.();
    throw error instanceof CannotStart
      ? error
      : new CannotStart(`Cannot use the data folder ${folder}: ${reasonOf(error)}.`);
  }
}

async function startPostgres(folder: string): Promise<PGlite> {
  // Unmarked, this makes Next copy every folder called "database" into the build.
  const files = join(/* turbopackIgnore: true */ folder, "database");
  if (!existsSync(files)) {
    // Made aside and then renamed, so that a first start which is cut short leaves no half-made database.
    const draft = join(folder, "database.draft");
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { mode: 0o700 });
    await (await PGlite.create(draft)).close();
    syncTree(draft);
    renameSync(draft, files);
    syncPath(folder);
  }
  const version = readFileSync(join(files, "PG_VERSION"), "utf8").trim();
  if (version !== POSTGRES_VERSION) {
    throw new CannotStart(
      `The data folder ${folder} is from another release of Reckon (Postgres ${version}, not ${POSTGRES_VERSION}). Nothing was changed.`,
    );
  }
  return PGlite.create(files, SYNCING);
}

/** PGlite has no background processes, so left alone its tables and its log only grow. */
async function keepUp(client: PGlite): Promise<void> {
  try {
    await client.exec("vacuum (analyze)");
    await client.exec("checkpoint");
  } catch (error) {
    if (client.ready) console.error(`The database's upkeep failed: ${reasonOf(error)}.`);
  }
}
