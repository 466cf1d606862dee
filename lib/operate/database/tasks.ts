/** What a command asks of a database, whether or not a server has it open. */
import { rmSync } from "node:fs";
import { z } from "zod";
import type { Database } from "@/db/database";
import { hasDatabase, requireOwner } from "@/db/embedded/files";
import { connectToHolder } from "@/db/embedded/lock";
import { askForTask } from "@/db/embedded/tasks";
import { openAsItIs } from "@/db/open";
import { type Place, pathIn } from "@/db/place";
import { clearDraftsOf, DRAFT_NAME, draftName, notingDrafts } from "@/lib/operate/backup/drafts";
import type { Summary } from "@/lib/operate/backup/read";
import { backupsIn } from "@/lib/operate/backup/retention";
import { backUpForCommand } from "@/lib/operate/backup/rolling";
import { snapshot } from "@/lib/operate/backup/snapshot";
import { copyBackup, writeBackup } from "@/lib/operate/backup/write";
import { emailSchema } from "@/lib/people/adults/inputs";
import { resetPassword } from "@/lib/people/adults/recovery";
import { CannotStart } from "@/lib/platform/cannot-start";
import { openDatabase } from "./open";

const taskSchema = z.discriminatedUnion(
  "name",
  [
    z.object({ name: z.literal("reset-password"), email: emailSchema }),
    z.object({ name: z.literal("backup"), draft: z.string().regex(DRAFT_NAME).optional() }),
  ],
  {
    error: "The running server does not know that command. Restart it, and try again.",
  },
);

type Task = z.input<typeof taskSchema>;

/** Runs a task in this process, and gives the answer for the command that asked. */
export async function runTask(db: Database, place: Place, asked: unknown): Promise<string> {
  const { data: task, error } = taskSchema.safeParse(asked);
  if (!task) throw new CannotStart(error.issues[0]?.message);
  switch (task.name) {
    case "reset-password":
      return resetPassword(db, task.email);
    case "backup":
      if ("url" in place) throw new Error("A Postgres server is backed up by the command itself.");
      return backUpForCommand(db, place.folder, task.draft);
  }
}

/** Sends a task to the server that has the data folder open. If there is none, opens the database and runs it here. */
export async function sendTask(place: Place, task: Task): Promise<string> {
  const answer = "folder" in place ? await askServer(place.folder, task) : undefined;
  if (answer !== undefined) return answer;
  const database = await openDatabase(place);
  try {
    return await runTask(database.db, place, task);
  } finally {
    await database.close();
  }
}

/** The answer of the server that holds a data folder. If there is none, the folder is the caller's to open. */
async function askServer(folder: string, task: Task): Promise<string | undefined> {
  clearDraftsOf(folder);
  // Opening one would make it, and hide a slip in the folder's name.
  if (!hasDatabase(folder)) {
    throw new CannotStart(`There is no database in ${folder} that this user can read. Check --data.`);
  }
  const holder = await connectToHolder(folder);
  if (holder) return String(await askForTask(holder, task));
  requireOwner(folder);
  return undefined;
}

/** Writes a backup to `file`. It neither makes a database nor migrates one. */
export async function backUp(place: Place, file: string): Promise<Summary> {
  if ("url" in place) return openAndBackUp(place, file);
  const name = await askServer(place.folder, { name: "backup", draft: draftName() });
  return notingDrafts(place.folder, file, () => {
    if (name === undefined) return openAndBackUp(place, file);
    const made = pathIn(backupsIn(place.folder), name);
    return copyBackup(made, file).finally(() => rmSync(made, { force: true }));
  });
}

async function openAndBackUp(place: Place, file: string): Promise<Summary> {
  const { db, close } = await openAsItIs(place);
  return db
    .transaction((tx) => writeBackup(file, snapshot(tx)), {
      isolationLevel: "repeatable read",
      accessMode: "read only",
    })
    .finally(close);
}
