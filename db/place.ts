import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where a database is: on a Postgres server, or embedded in a folder whose path is absolute. */
export type Place = { readonly url: string } | { readonly folder: string };

type Env = Readonly<Record<string, string | undefined>>;

/** The place that the settings name. `data` is the --data flag. An empty setting counts as none. */
export function placeFrom(env: Env, data?: string): Place {
  if (env.DATABASE_URL) return { url: env.DATABASE_URL };
  const folder = data || env.RECKON_DATA || join(userDataFolder(env), "reckon");
  // Unmarked, a path that Next cannot foresee makes it copy the whole project into the build.
  return { folder: resolve(/* turbopackIgnore: true */ folder) };
}

/** A path within a data folder. Unmarked, it makes Next copy whatever has such a name into the build. */
export function pathIn(folder: string, name: string): string {
  return join(/* turbopackIgnore: true */ folder, name);
}

function userDataFolder(env: Env): string {
  if (process.platform === "win32") return env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}
