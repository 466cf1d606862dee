import { constants } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { type Place, placeFrom } from "@/db/place";
import type { Summary } from "@/lib/operate/backup/read";
import { reasonOf } from "@/lib/platform/cannot-start";
import { dataOption } from "./serve";

interface Flags {
  readonly data?: string;
  readonly replace?: true;
}

export const backupCommand: Command = new Command("backup")
  .description("write the whole database to one file, whether or not the server is running")
  .argument("<file>", "the file to write, such as school.reckon")
  .addOption(dataOption())
  .action(
    withPlaceAndFile(async (place, file) => {
      const { backUp } = await import("@/lib/operate/database/tasks");
      console.log(`Backed up ${describe(await backUp(place, file))} to ${file}`);
    }),
  );

export const restoreCommand: Command = new Command("restore")
  .description("fill the database from a backup, while the server is stopped")
  .argument("<file>", "a file that reckon backup wrote")
  .option("--replace", "replace a database that holds data, after saving it")
  .addOption(dataOption())
  .action(
    withPlaceAndFile(async (place, file, { replace }) => {
      const { restore } = await import("@/lib/operate/backup/restore");
      const { saved, ...summary } = await restore(place, file, { replace });
      const into = "folder" in place ? place.folder : "Postgres (DATABASE_URL)";
      console.log(`Restored ${describe(summary)}, as they were at ${summary.madeAt}, into ${into}`);
      if (saved) console.log(`What was there is saved in ${saved}`);
    }),
  );

function withPlaceAndFile(
  work: (place: Place, file: string, flags: Flags) => Promise<void>,
): (file: string, flags: Flags, command: Command) => Promise<void> {
  return (file, flags, command) => {
    const [place, path] = [placeFrom(process.env, flags.data), resolve(file)];
    // The migrations are in the build, and this file is bundled into its cli folder.
    process.chdir(join(import.meta.dirname, ".."));
    // Left to itself, a signal ends the process with no "exit" event, at which a draft is deleted.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
    }
    return work(place, path, flags).catch((error: unknown) => command.error(reasonOf(error)));
  };
}

function describe({ rows: { classes = 0, people = 0, records = 0 } }: Summary): string {
  const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;
  return `${count(classes, "class", "classes")}, ${count(people, "person", "people")} and ${count(records, "game", "games")}`;
}
