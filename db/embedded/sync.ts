// As it comes, PGlite never calls fsync, so a power cut could lose commits or corrupt the folder. Making it do so rests
// on its internals; tests/database/embedded.test.ts fails if a new version changes them.
import fs from "node:fs";
import { join } from "node:path";
import { type Extension, PGlite, type PGliteOptions } from "@electric-sql/pglite";

interface NodeFileSystem {
  readonly stream_ops: { fsync?: (stream: { readonly nfd: number }) => number };
  /** Turns Node's errors into the error numbers that Postgres expects. */
  tryFSOperation(operation: () => void): void;
}

/** An extension, because that is set up before Postgres starts: recovery from a crash must reach the disk too. */
const realFsync: Extension = {
  name: "fsync",
  setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } }),
};

function addFsync({ NODEFS }: { NODEFS: NodeFileSystem }): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => sync(nfd));
    return 0;
  };
}

/** -F turns syncing off, and the usual fdatasync does nothing in WebAssembly. */
export const SYNCING: PGliteOptions = {
  startParams: [
    ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
    ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
  ],
  extensions: { realFsync },
};

/** Syncs one file, or one folder's list of names. */
export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    sync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) syncPath(join(folder, name));
  syncPath(folder);
}

function sync(descriptor: number): void {
  // Windows cannot sync a folder.
  if (process.platform !== "win32" || !fs.fstatSync(descriptor).isDirectory()) fs.fsyncSync(descriptor);
}
