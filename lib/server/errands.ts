/** What a command asks of a database, whether or not a server has it open. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { CannotStart } from "@/db/cannot-start";
import type { Database } from "@/db/database";
import { makeCall } from "@/db/embedded/calls";
import { callHolder } from "@/db/embedded/lock";
import { openDatabase } from "@/db/open";
import type { Place } from "@/db/place";
import { emailSchema } from "@/lib/adults/entries";
import { resetPassword } from "@/lib/adults/recovery";

const errandSchema = z.discriminatedUnion(
  "name",
  [z.object({ name: z.literal("reset-password"), email: emailSchema })],
  {
    error: "The running server does not know that command. Restart it, and try again.",
  },
);

/** Does it here, and gives what the command should print. */
export async function doErrand(db: Database, asked: unknown): Promise<string> {
  const { data: errand, error } = errandSchema.safeParse(asked);
  if (!errand) throw new CannotStart(error.issues[0]?.message);
  switch (errand.name) {
    case "reset-password":
      return resetPassword(db, errand.email);
  }
}

/** Has it done by the server that holds the data folder, or else opens the database for as long as it takes. */
export async function sendErrand(place: Place, errand: z.input<typeof errandSchema>): Promise<string> {
  if ("folder" in place) {
    // Opening one would make it, and hide a slip in the folder's name.
    if (!existsSync(join(/* turbopackIgnore: true */ place.folder, "database"))) {
      throw new CannotStart(`There is no database in ${place.folder} that this user can read. Check --data.`);
    }
    const holder = await callHolder(place.folder);
    if (holder) return String(await makeCall(holder, errand));
  }
  const database = await openDatabase(place);
  try {
    return await doErrand(database.db, errand);
  } finally {
    await database.close();
  }
}
