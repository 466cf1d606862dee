import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { syncPath } from "@/db/embedded/sync";
import { pathIn } from "@/db/place";
import { CannotStart, codeOf, reasonOf } from "@/lib/platform/cannot-start";
import { clearDrafts, draftName, targetOf } from "./drafts";
import type { Heading, Part } from "./format";
import { checkBackup, getHeading, type Summary } from "./read";

/** A backup holds the secret and every pupil's pictures and card. */
const PRIVATE = 0o600;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EACCES: "this user may not write there",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function writeBackup(file: string, parts: AsyncIterable<Part>, signal?: AbortSignal): Promise<Summary> {
  return publish(file, (draft) => pipeline(textOf(parts), createGzip(), draft, { signal }));
}

export function copyBackup(from: string, file: string): Promise<Summary> {
  return publish(file, (draft) => pipeline(createReadStream(from), draft));
}

/** The file appears only once it is on the disk and has been read back whole. Until then, what was there stays. */
async function publish(file: string, write: (draft: Writable) => Promise<void>): Promise<Summary> {
  let draft: string | undefined;
  const discard = (): void => {
    if (draft) rmSync(draft, { force: true });
  };
  process.once("exit", discard);
  try {
    const earlier = await getEarlier(file);
    const path = targetOf(file);
    clearDrafts(dirname(path));
    draft = pathIn(dirname(path), draftName());
    // Left to the stream, the file could be made after a failure had already cleared it away.
    const fd = openSync(/* turbopackIgnore: true */ draft, "wx", PRIVATE);
    await write(createWriteStream(draft, { fd, flush: true }));
    const summary = await checkBackup(draft);
    // Otherwise `backup`, typed for `restore` on a new server, would destroy the one copy.
    if (earlier && earlier.school !== summary.school) {
      throw new CannotStart(`${file} is a backup of another database. Choose another name, or delete it first.`);
    }
    renameSync(draft, path);
    syncPath(dirname(path));
    return summary;
  } catch (error) {
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(`Cannot write ${file}: ${CAUSES[codeOf(error) ?? ""] ?? reasonOf(error)}.`, { cause: error });
  } finally {
    process.off("exit", discard);
    discard();
  }
}

/** The heading of the backup that has this name already. Anything else of that name is refused, unless it is empty. */
async function getEarlier(file: string): Promise<Heading | undefined> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return undefined;
  if (found.isDirectory()) throw new CannotStart(`${file} is a folder. Name a file in it.`);
  const heading = await getHeading(file);
  if (!heading) throw new CannotStart(`${file} exists, and is not a Reckon backup. Choose another name.`);
  return heading;
}

async function* textOf(parts: AsyncIterable<Part>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const part of parts) {
    const lines = "rows" in part ? part.rows : [JSON.stringify("heading" in part ? part.heading : part)];
    const text = lines.map((line) => `${line}\n`).join("");
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
}
