import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps each version's server programs here, off the PATH. */
const DEBIAN_FOLDER = "/usr/lib/postgresql";

/**
 * The folder that holds a Postgres server's programs, if this machine has one.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_FOLDER, version, "bin")),
  ];
  const initdb = process.platform === "win32" ? "initdb.exe" : "initdb";
  return folders.find((folder) => existsSync(join(folder, initdb)));
}

/**
 * The pooler's program, if this machine has it. Debian keeps it off an ordinary user's PATH.
 * @returns {string | undefined}
 */
export function findPgBouncer() {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find((path) => existsSync(path));
}
