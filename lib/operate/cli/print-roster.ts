import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { groupBy } from "@/lib/math/lists";
import { fullName } from "@/lib/people/classes/name";
import { MOST_BYTES, unreadable } from "@/lib/people/roster/limits";
import { nameKey } from "@/lib/people/roster/names";
import { idKey } from "@/lib/people/roster/repeats";
import { placeInWords, readRoster } from "@/lib/people/roster/roster";
import { isKept, REASONS } from "@/lib/people/roster/skips";
import { Refused } from "@/lib/platform/refused";
import { print } from "./lines";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** It stops one byte past the limit, which is enough to be refused. */
function bytesOf(file: string): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: MOST_BYTES })).catch(({ code = "" }: NodeJS.ErrnoException) => {
    throw unreadable(`Cannot open ${JSON.stringify(file)}: ${CAUSES[code] ?? code}.`);
  });
}

/** Only names go to standard output. What was skipped or guessed goes to standard error. */
export async function printRoster(file: string, encoding?: string): Promise<void> {
  try {
    const { pupils, rows, doubts, guessed } = readRoster(await bytesOf(file), encoding);
    // A pupil in two classes is one pupil.
    const people = new Map(
      pupils.map((pupil, at) => [pupil.schoolId ? `${idKey(pupil.schoolId)} ${nameKey(pupil)}` : at, pupil]),
    );
    await print([...people.values()].map(fullName).join("\n"));
    for (const some of groupBy(rows, (row) => row.reason ?? "").values()) {
      const reason = some[0]?.reason;
      if (!reason) continue;
      const first = some.slice(0, 5).map(({ place }) => placeInWords(place));
      const places = `${first.join("; ")}${some.length > first.length ? "…" : ""}`;
      console.error(`${isKept(reason) ? "Check" : "Skipped"} ${some.length}. ${REASONS[reason]}: ${places}`);
    }
    if (guessed) {
      console.error(
        `This file is not Unicode, and was read as ${guessed}. If names look wrong, give another --encoding.`,
      );
    }
    for (const doubt of doubts) console.error(doubt);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
