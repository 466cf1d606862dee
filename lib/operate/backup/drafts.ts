/**
 * A backup is written as a draft and then renamed. A process that is killed leaves its draft behind, with children's
 * data in it. So a draft's name says whose it is, and whoever comes next clears those whose writer has gone.
 */
import { createHash, randomBytes } from "node:crypto";
import fs from "node:fs";
import { hostname, uptime } from "node:os";
import { dirname } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { pathIn } from "@/db/place";
import { DAY_MS } from "@/lib/math/time";
import { codeOf } from "@/lib/platform/cannot-start";
import { log } from "@/lib/platform/log";

const THIS_COMPUTER = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

/** The writer's computer and process, and a random part. */
export const DRAFT_NAME = /^reckon-([\da-f]{8})-([1-9]\d{0,8})-[\da-f]{8}\.draft$/;
/** A note lies in the data folder, and holds the path of a folder where its process may have a draft. */
const NOTE_NAME = /^reckon-([\da-f]{8})-([1-9]\d{0,8})-[\da-f]{8}\.note$/;
/** Earlier releases did not say whose a draft was, and anyone might choose such a name. */
const EARLIER_NAME = /(\.[\da-f]{8}|^[\da-f-]{36})\.draft$/;
const HEAD_BYTES = 4096;

export function draftName(ending: "draft" | "note" = "draft"): string {
  return `reckon-${THIS_COMPUTER}-${process.pid}-${randomBytes(4).toString("hex")}.${ending}`;
}

/** The path that a file's name leads to, if it is a link. Its draft goes beside that. */
export function targetOf(file: string): string {
  return fs.lstatSync(file, { throwIfNoEntry: false }) ? fs.realpathSync(file) : file;
}

/** Deletes the drafts in one folder that nobody is writing. */
export function clearDrafts(folder: string): void {
  clear(folder, (name, path) =>
    EARLIER_NAME.test(name) ? isAbandoned(path) && beginsAsBackup(path) : hasLostItsWriter(DRAFT_NAME, name, path),
  );
}

/** The same for a data folder: among its own backups, and wherever `reckon backup` was writing when it was killed. */
export function clearDraftsOf(dataFolder: string): void {
  clearDrafts(pathIn(dataFolder, "backups"));
  clear(dataFolder, (name, path) => {
    if (!hasLostItsWriter(NOTE_NAME, name, path)) return false;
    clearDrafts(fs.readFileSync(path, "utf8"));
    return true;
  });
}

/** While `write` is making `file`, keeps a note of its folder for `clearDraftsOf`. */
export async function notingDrafts<T>(dataFolder: string, file: string, write: () => Promise<T>): Promise<T> {
  const note = pathIn(dataFolder, draftName("note"));
  try {
    fs.writeFileSync(note, dirname(targetOf(file)));
  } catch {
    // A database whose own disk is full must still be able to be backed up to another.
  }
  return write().finally(() => fs.rmSync(note, { force: true }));
}

/** It never throws, since tidying is no reason to stop a start or a backup. */
function clear(folder: string, isDone: (name: string, path: string) => boolean): void {
  for (const name of namesIn(folder)) {
    const path = pathIn(folder, name);
    try {
      if (isDone(name, path)) fs.rmSync(path);
    } catch (error) {
      if (codeOf(error) !== "ENOENT") log.warn("A backup's draft could not be cleared", { code: codeOf(error) });
    }
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));
  } catch {
    return [];
  }
}

function hasLostItsWriter(pattern: RegExp, name: string, path: string): boolean {
  const [, computer, pid] = pattern.exec(name) ?? [];
  if (!computer) return false;
  if (computer !== THIS_COMPUTER) return isAbandoned(path);
  // Process ids are given out again once a computer has restarted, and a container's is the same every time.
  const idsBegan = Number(pid) === process.pid ? performance.timeOrigin : Date.now() - uptime() * 1000;
  return fs.statSync(path).mtimeMs < idsBegan || !isRunning(Number(pid));
}

/** For a writer that cannot be asked after. */
function isAbandoned(path: string): boolean {
  return Date.now() - fs.statSync(path).mtimeMs > DAY_MS;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** A draft may end anywhere, so this does not ask for a whole line. */
function beginsAsBackup(path: string): boolean {
  const [head, descriptor] = [Buffer.alloc(HEAD_BYTES), fs.openSync(path, "r")];
  try {
    const text = gunzipSync(head.subarray(0, fs.readSync(descriptor, head)), { finishFlush: constants.Z_SYNC_FLUSH });
    return text.toString().startsWith('{"reckon":"backup"');
  } catch {
    return false;
  } finally {
    fs.closeSync(descriptor);
  }
}
