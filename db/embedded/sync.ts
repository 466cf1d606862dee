import fs from "node:fs";
import { join } from "node:path";
import { fsync } from "./fsync.js";

/** Syncs one file, or one folder's list of names. */
export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    fsync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) syncPath(join(folder, name));
  syncPath(folder);
}
