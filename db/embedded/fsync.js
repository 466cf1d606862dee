// @ts-check
// As it comes, PGlite never calls fsync, so a power cut could lose commits or corrupt the folder. Making it do so rests
// on its internals; tests/database/embedded.test.ts fails if a new version changes them.
import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";

/**
 * @typedef {object} NodeFileSystem
 * @property {{ fsync?: (stream: { nfd: number }) => number }} stream_ops
 * @property {(operation: () => void) => void} tryFSOperation Turns Node's errors into the numbers that Postgres expects.
 */

/**
 * An extension, because that is set up before Postgres starts: recovery from a crash must reach the disk too.
 * @type {import("@electric-sql/pglite").Extension}
 */
const realFsync = {
  name: "fsync",
  setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } }),
};

/**
 * @param {{ NODEFS: NodeFileSystem }} postgres
 * @returns {void}
 */
function addFsync({ NODEFS }) {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => fsync(nfd));
    return 0;
  };
}

/**
 * -F turns syncing off, and the usual fdatasync does nothing in WebAssembly.
 * @type {import("@electric-sql/pglite").PGliteOptions}
 */
export const SYNCING = {
  startParams: [
    ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
    ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
  ],
  extensions: { realFsync },
};

/**
 * @param {number} descriptor
 * @returns {void}
 */
export function fsync(descriptor) {
  // Windows cannot sync a folder.
  if (process.platform !== "win32" || !fs.fstatSync(descriptor).isDirectory()) fs.fsyncSync(descriptor);
}
